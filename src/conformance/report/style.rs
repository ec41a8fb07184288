//! Colours for a terminal.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};

pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const CHANGED: Style = AnsiColor::Yellow.on_default().bold();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const QUIET: Style = Style::new().dimmed();

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Palette {
    Plain,
    Coloured,
}

impl Palette {
    pub(super) fn paint(self, style: Style, text: impl Display) -> String {
        if self == Palette::Coloured { format!("{style}{text}{style:#}") } else { text.to_string() }
    }
}
