//! Which item of a reply answers which item of the right list.
//!
//! A row is a right item, a column is an item of the reply, and a cost counts their differences.

/// A column for each row that has one.
pub(super) type Pairing = Vec<Option<usize>>;

pub(super) struct Costs {
    pub of_pairs: Vec<Vec<usize>>,
    /// The rows that may go without a column.
    pub is_optional: Vec<bool>,
    /// Whether columns may go without a row.
    pub allows_more: bool,
}

impl Costs {
    fn columns(&self) -> usize {
        self.of_pairs.first().map_or(0, Vec::len)
    }

    pub fn is_free(&self, pairing: &Pairing) -> bool {
        self.of_pairs.iter().zip(pairing).all(|(row, column)| column.is_none_or(|column| row[column] == 0))
    }

    /// The cheapest pairing that keeps both orders.
    pub fn in_order(&self) -> Pairing {
        #[derive(Clone, Copy)]
        enum Step {
            Pair,
            DropRow,
            DropColumn,
        }
        let (rows, columns) = (self.of_pairs.len(), self.columns());
        // For the rows and the columns from each place on: the least cost, and the step that leads to it.
        let mut best: Vec<Vec<Option<(usize, Step)>>> = vec![vec![None; columns + 1]; rows + 1];
        best[rows][columns] = Some((0, Step::Pair));
        for (row, column) in (0..=rows).rev().flat_map(|row| (0..=columns).rev().map(move |column| (row, column))) {
            let onward = |row: usize, column: usize| Some((*best.get(row)?.get(column)?)?.0);
            let steps = [
                onward(row + 1, column + 1).map(|cost| (cost + self.of_pairs[row][column], Step::Pair)),
                onward(row + 1, column).filter(|_| self.is_optional[row]).map(|cost| (cost, Step::DropRow)),
                onward(row, column + 1).filter(|_| self.allows_more).map(|cost| (cost, Step::DropColumn)),
            ];
            if let Some(step) = steps.into_iter().flatten().min_by_key(|(cost, _)| *cost) {
                best[row][column] = Some(step);
            }
        }
        let (mut pairing, mut column) = (Vec::new(), 0);
        while let Some((_, step)) = best[pairing.len()][column].filter(|_| pairing.len() < rows) {
            match step {
                Step::Pair => pairing.push(Some(column)),
                Step::DropRow => pairing.push(None),
                Step::DropColumn => {}
            }
            column += usize::from(!matches!(step, Step::DropRow));
        }
        pairing
    }

    /// A largest matching among the pairs that cost nothing, then the cheapest that are left. Required rows go first.
    pub fn in_any_order(&self) -> Pairing {
        let rows = |is_optional| (0..self.of_pairs.len()).filter(move |row| self.is_optional[*row] == is_optional);
        let mut owners = vec![None; self.columns()];
        let mut is_settled = vec![false; self.columns()];
        for is_optional in [false, true].into_iter().filter(|is_optional| !(*is_optional && self.allows_more)) {
            let unmatched: Vec<_> =
                rows(is_optional).filter(|row| !self.augment(*row, &mut owners, &mut is_settled.clone())).collect();
            for row in unmatched {
                let free = (0..owners.len()).filter(|column| owners[*column].is_none());
                if let Some(column) = free.min_by_key(|column| self.of_pairs[row][*column]) {
                    (owners[column], is_settled[column]) = (Some(row), true);
                }
            }
        }
        (0..self.of_pairs.len()).map(|row| owners.iter().position(|owner| *owner == Some(row))).collect()
    }

    fn augment(&self, row: usize, owners: &mut [Option<usize>], tried: &mut [bool]) -> bool {
        (0..owners.len()).any(|column| {
            let is_free = self.of_pairs[row][column] == 0
                && !std::mem::replace(&mut tried[column], true)
                && owners[column].is_none_or(|owner| self.augment(owner, owners, tried));
            if is_free {
                owners[column] = Some(row);
            }
            is_free
        })
    }
}
