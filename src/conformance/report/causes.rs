//! Causes for a terminal, within a number of lines.

use std::fmt::{self, Formatter};

use super::digest;
use super::style::{BAD, Palette, QUIET, STRONG};
use crate::outcome::Escaped;
use crate::run::{CaseReport, Cause};

/// How many lines a whole summary has, unless all is asked for.
pub(crate) const LINES: usize = 50;
/// The longest input that is shown beside the ID of its case.
const INPUT_WIDTH: usize = 200;

pub(crate) struct Causes<'a> {
    /// Each with the report of its example, if there is one.
    pub causes: Vec<(&'a Cause, Option<&'a CaseReport>)>,
    pub palette: Palette,
    /// How to see what does not fit.
    pub on_more: &'a str,
}

impl Causes<'_> {
    /// Every cause gets a line before any gets its example.
    pub fn write(&self, f: &mut Formatter<'_>, room: usize) -> fmt::Result {
        let examples: Vec<_> = self.causes.iter().map(|(cause, report)| self.example(cause, *report)).collect();
        let fits = self.causes.len() + examples.iter().map(Vec::len).sum::<usize>() <= room;
        let room = if fits { room } else { room.saturating_sub(1) };
        let named = self.causes.len().min(room.saturating_sub(examples.first().map_or(0, Vec::len)).max(1));
        let mut spare = room.saturating_sub(named);
        // What is refused wholesale needs an example least.
        let mut by_need: Vec<_> = (0..named).collect();
        by_need.sort_by_key(|index| self.causes[*index].0.wholesale);
        let mut is_shown = vec![false; named];
        for index in by_need {
            is_shown[index] = examples[index].len() <= spare;
            spare -= if is_shown[index] { examples[index].len() } else { 0 };
        }
        for (((cause, _), example), is_shown) in self.causes.iter().zip(&examples).zip(is_shown) {
            write!(f, "{}", self.heading(cause))?;
            if is_shown {
                writeln!(f, "\n{}", example.join("\n"))?;
            } else {
                writeln!(f, "; as in {}", Escaped(&cause.example))?;
            }
        }
        match self.causes.len() - named {
            _ if fits => Ok(()),
            0 => writeln!(f, "{}", self.palette.paint(QUIET, self.on_more)),
            more => writeln!(f, "and {more} more; {}", self.on_more),
        }
    }

    pub fn heading(&self, cause: &Cause) -> String {
        format!("{} {}", self.palette.paint(BAD, "FAIL"), digest::cause(cause))
    }

    fn example(&self, cause: &Cause, report: Option<&CaseReport>) -> Vec<String> {
        let label = |label| self.palette.paint(QUIET, label);
        let about = report.and_then(|report| report.about.as_deref()).unwrap_or("Not reduced.");
        let mut lines =
            vec![format!("  {}: {}", self.palette.paint(STRONG, Escaped(&cause.example)), Escaped(about.trim()))];
        // The start of a long recipe says nothing, and `explain` shows all of it.
        if let Some(input) = cause.input.as_ref().filter(|input| input.len() <= INPUT_WIDTH || report.is_none()) {
            lines.push(format!("    {} {}", label("input:"), Escaped(input)));
        }
        let Some(report) = report else { return lines };
        if let Some(symptom) = digest::symptoms(report).first() {
            let rule = report.blamed().map(|rule| format!(" [{rule}, {}]", rule.level())).unwrap_or_default();
            lines.push(format!("    {symptom}{}", self.palette.paint(QUIET, rule)));
        }
        if let Some(message) = cause.message.as_ref().filter(|_| !cause.summary.contains(", saying '")) {
            lines.push(format!("    {} {}", label("it says:"), Escaped(message)));
        }
        if let Some(command) = &report.repeat {
            lines.push(format!("    {} {}", label("repeat:"), Escaped(command)));
        }
        lines
    }
}
