//! The limit on what matrices and patches may make of a suite.

const MAX_BYTES: usize = 256 << 20;

/// How many bytes a suite's expansions have used so far.
#[derive(Default)]
pub(crate) struct ExpansionBudget {
    spent: usize,
}

impl ExpansionBudget {
    pub fn spend(&mut self, bytes: usize) -> Result<(), String> {
        self.spent = self.spent.saturating_add(bytes);
        if self.spent > MAX_BYTES {
            return Err(format!("the suite expands past {} MiB", MAX_BYTES >> 20));
        }
        Ok(())
    }
}
