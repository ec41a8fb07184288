//! The flags that raise the inspector's limits.

use crate::inspect::{Limit, Limits};

/// The flag that raises each limit.
const FLAGS: &[(Limit, &str)] = &[
    (Limit::InflatedSize, "--max-inflated-size"),
    (Limit::InflationRatio, "--max-inflation-ratio"),
    (Limit::Nesting, "--max-nesting"),
    (Limit::MetadataDepth, "--max-metadata-depth"),
    (Limit::Entries, "--max-entries"),
    (Limit::IdLength, "--max-id-length"),
    (Limit::Kernels, "--max-kernels"),
    (Limit::TableSize, "--max-table-size"),
    (Limit::ReadRatio, "--max-read-ratio"),
    (Limit::WindowSize, "--max-window-size"),
];

/// The default limits, with messages that name the flags.
pub(super) const DEFAULT: Limits = Limits { names: FLAGS, ..Limits::DEFAULT };

/// Each level of nesting takes stack.
const DEEPEST_NESTING: u64 = 256;
const UNITS: [([char; 2], u64); 3] = [(['K', 'k'], 1 << 10), (['M', 'm'], 1 << 20), (['G', 'g'], 1 << 30)];

#[derive(clap::Args)]
#[command(next_help_heading = "Limits (a number can end in K, M or G)")]
pub(super) struct LimitArgs {
    /// Bytes that one compressed bundle or member of a package inflates to
    #[arg(long, value_name = "N", value_parser = amount, default_value_t = DEFAULT.inflated_size, hide_short_help = true)]
    max_inflated_size: u64,
    /// All inflated bytes as a multiple of the file's size; any file may inflate to 512M
    #[arg(long, value_name = "N", value_parser = amount, default_value_t = DEFAULT.inflation_ratio, hide_short_help = true)]
    max_inflation_ratio: u64,
    /// Archives, packages and compressed bundles inside one another, up to 256
    #[arg(long, value_name = "N", value_parser = nesting, default_value_t = DEFAULT.nesting, hide_short_help = true)]
    max_nesting: u64,
    /// Maps and arrays inside one another in the metadata
    #[arg(long, value_name = "N", value_parser = amount, default_value_t = DEFAULT.metadata_depth, hide_short_help = true)]
    max_metadata_depth: u64,
    /// Entries, bundles and archive members in a file
    #[arg(long, value_name = "N", value_parser = amount, default_value_t = DEFAULT.entries, hide_short_help = true)]
    max_entries: u64,
    /// Bytes of an entry ID or note target
    #[arg(long, value_name = "N", value_parser = amount, default_value_t = DEFAULT.id_length, hide_short_help = true)]
    max_id_length: u64,
    /// Kernels in a file
    #[arg(long, value_name = "N", value_parser = amount, default_value_t = DEFAULT.kernels, hide_short_help = true)]
    max_kernels: u64,
    /// Bytes of one note section, symbol table or other table
    #[arg(long, value_name = "N", value_parser = amount, default_value_t = DEFAULT.table_size, hide_short_help = true)]
    max_table_size: u64,
    /// All bytes read as a multiple of the file's inflated size
    #[arg(long, value_name = "N", value_parser = amount, default_value_t = DEFAULT.read_ratio, hide_short_help = true)]
    max_read_ratio: u64,
    /// Bytes of the window of a zstd stream, or of the dictionary of an xz stream
    #[arg(long, value_name = "N", value_parser = amount, default_value_t = DEFAULT.window_size, hide_short_help = true)]
    max_window_size: u64,
}

impl LimitArgs {
    pub fn limits(&self) -> Limits {
        Limits {
            inflated_size: self.max_inflated_size,
            inflation_ratio: self.max_inflation_ratio,
            nesting: self.max_nesting,
            metadata_depth: self.max_metadata_depth,
            entries: self.max_entries,
            id_length: self.max_id_length,
            kernels: self.max_kernels,
            table_size: self.max_table_size,
            read_ratio: self.max_read_ratio,
            window_size: self.max_window_size,
            names: FLAGS,
        }
    }
}

fn amount(text: &str) -> Result<u64, &'static str> {
    scaled(text).ok_or("expected a number, such as 5000 or 16G")
}

fn scaled(text: &str) -> Option<u64> {
    for (letters, unit) in UNITS {
        if let Some(digits) = text.strip_suffix(letters) {
            return digits.parse::<u64>().ok()?.checked_mul(unit);
        }
    }
    text.parse().ok()
}

fn nesting(text: &str) -> Result<u64, String> {
    match text.parse() {
        Ok(depth @ ..=DEEPEST_NESTING) => Ok(depth),
        _ => Err(format!("expected a number up to {DEEPEST_NESTING}")),
    }
}
