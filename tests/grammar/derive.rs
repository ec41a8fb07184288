//! Derives strings from the `.pest` files themselves.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use gfxconform::id;
use gfxconform::outcome::Form;
use gfxconform::spec::Processor;
use pest_meta::ast::Expr;
use pest_meta::parser::{self, Rule};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

pub const FORMS: [(Form, &str); 3] =
    [(Form::Target, "target_id"), (Form::Note, "note_target"), (Form::Bundle, "entry_id")];

pub fn rng() -> TestRng {
    TestRng::deterministic_rng(RngAlgorithm::ChaCha)
}

pub struct Grammar(BTreeMap<String, Expr>);

#[derive(Default)]
pub struct Derivation<'g> {
    pub text: String,
    /// The rules and literals that it went through.
    used: BTreeSet<&'g str>,
    /// Each lookahead: where it stands, and whether it must match.
    lookaheads: Vec<(usize, &'g Expr, bool)>,
}

fn built_in(name: &str) -> &'static str {
    match name {
        "ASCII_DIGIT" => "0123456789",
        "ASCII_ALPHA_LOWER" => "abcdefghijklmnopqrstuvwxyz",
        "ASCII_ALPHANUMERIC" => "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
        _ => panic!("the grammar has begun to use {name}"),
    }
}

impl Grammar {
    pub fn read() -> Grammar {
        let text = ["target", "triple", "entry"]
            .map(|name| fs::read_to_string(format!("grammar/{name}.pest")).unwrap())
            .concat();
        let rules = parser::consume_rules(parser::parse(Rule::grammar_rules, &text).unwrap()).unwrap();
        Grammar(rules.into_iter().map(|rule| (rule.name, rule.expr)).collect())
    }

    /// Makes a rule derive one of these words most of the time. By chance alone it would seldom name a real GPU.
    pub fn favouring(mut self, rule: &str, words: impl IntoIterator<Item = String>) -> Grammar {
        let choose = |rest, word| Expr::Choice(Box::new(Expr::Str(word)), Box::new(rest));
        let favoured = words.into_iter().fold(self.0[rule].clone(), choose);
        self.0.insert(rule.to_owned(), favoured);
        self
    }

    /// A string of `rule` in which every lookahead holds.
    pub fn derive(&self, rule: &str, rng: &mut TestRng) -> Derivation<'_> {
        loop {
            let mut derivation = Derivation::default();
            self.expand(&self.0[rule], rng, &mut derivation);
            let holds = |&(at, expr, wanted): &(usize, &Expr, bool)| {
                self.consume(expr, &derivation.text[at..]).is_some() == wanted
            };
            if derivation.lookaheads.iter().all(holds) {
                return derivation;
            }
        }
    }

    fn expand<'g>(&'g self, expr: &'g Expr, rng: &mut TestRng, out: &mut Derivation<'g>) {
        let mut repeat =
            |inner, least, most| (0..rng.random_range(least..=most)).for_each(|_| self.expand(inner, rng, out));
        match expr {
            Expr::Opt(inner) => repeat(inner, 0, 1),
            Expr::Rep(inner) => repeat(inner, 0, 3),
            Expr::RepOnce(inner) => repeat(inner, 1, 2),
            Expr::RepExact(inner, count) => repeat(inner, *count, *count),
            Expr::RepMax(inner, most) => repeat(inner, 0, *most),
            Expr::Str(literal) => {
                out.used.insert(literal);
                out.text += literal;
            }
            Expr::Range(low, high) => out.text.push(rng.random_range(low.as_bytes()[0]..=high.as_bytes()[0]).into()),
            Expr::Ident(name) if self.0.contains_key(name) => {
                out.used.insert(name);
                self.expand(&self.0[name], rng, out);
            }
            Expr::Ident(name) => {
                out.text.push(built_in(name).as_bytes()[rng.random_range(0..built_in(name).len())].into())
            }
            Expr::Seq(first, second) => [first, second].into_iter().for_each(|part| self.expand(part, rng, out)),
            Expr::Choice(..) => {
                let options = options(expr);
                self.expand(options[rng.random_range(0..options.len())], rng, out);
            }
            Expr::PosPred(inner) => out.lookaheads.push((out.text.len(), inner, true)),
            Expr::NegPred(inner) => out.lookaheads.push((out.text.len(), inner, false)),
            _ => panic!("the grammar has begun to use {expr:?}"),
        }
    }

    /// Whether a rule matches all of a text.
    pub fn matches(&self, rule: &str, text: &str) -> bool {
        self.consume(&self.0[rule], text) == Some("")
    }

    /// What is left of `text` after `expr`.
    fn consume<'t>(&self, expr: &Expr, text: &'t str) -> Option<&'t str> {
        let all = |inner, text: &'t str| std::iter::successors(Some(text), |&rest| self.consume(inner, rest)).last();
        match expr {
            Expr::Str(literal) => text.strip_prefix(literal.as_str()),
            Expr::Insens(literal) => {
                text.split_at_checked(literal.len()).filter(|it| it.0.eq_ignore_ascii_case(literal)).map(|it| it.1)
            }
            Expr::Range(low, high) => text.strip_prefix(|c: char| (low..=high).contains(&&c.to_string())),
            Expr::Ident(name) if name == "ANY" => text.strip_prefix(|_| true),
            Expr::Ident(name) if self.0.contains_key(name) => self.consume(&self.0[name], text),
            Expr::Ident(name) => text.strip_prefix(|c| built_in(name).contains(c)),
            Expr::Seq(first, second) => self.consume(second, self.consume(first, text)?),
            Expr::Choice(first, second) => self.consume(first, text).or_else(|| self.consume(second, text)),
            Expr::Opt(inner) => self.consume(inner, text).or(Some(text)),
            Expr::Rep(inner) => all(inner, text),
            Expr::RepOnce(inner) => all(inner, self.consume(inner, text)?),
            Expr::RepExact(inner, count) => (0..*count).try_fold(text, |rest, _| self.consume(inner, rest)),
            Expr::RepMax(inner, most) => {
                Some((0..*most).fold(text, |rest, _| self.consume(inner, rest).unwrap_or(rest)))
            }
            Expr::PosPred(inner) => self.consume(inner, text).map(|_| text),
            Expr::NegPred(inner) => self.consume(inner, text).is_none().then_some(text),
            _ => panic!("the grammar has begun to use {expr:?}"),
        }
    }
}

fn options(expr: &Expr) -> Vec<&Expr> {
    match expr {
        Expr::Choice(first, second) => [options(first), options(second)].concat(),
        _ => vec![expr],
    }
}

fn literals(expr: &Expr) -> Vec<String> {
    expr.iter_top_down().filter_map(|part| if let Expr::Str(literal) = part { Some(literal) } else { None }).collect()
}

#[test]
fn derived_strings_have_no_fault_of_syntax() {
    const SYNTAX: [&str; 4] = ["entry.kind", "triple.syntax", "target.processor-syntax", "target.feature-syntax"];
    let (grammar, mut rng, mut reached) = (Grammar::read(), rng(), BTreeSet::new());
    for (form, rule) in FORMS {
        reached.insert(rule);
        for _ in 0..4000 {
            let Derivation { text, used, .. } = grammar.derive(rule, &mut rng);
            let outcome = id::outcome(form, &text);
            let fault = outcome.findings.first().filter(|_| !outcome.valid).map(|finding| finding.rule.as_str());
            // That a processor is written or implied is a matter of meaning, under the same rule.
            let nameless = !used.contains("processor") && (form == Form::Note || used.contains("features_only"));
            let excused = nameless && fault == Some("target.processor-syntax");
            assert!(
                excused || fault.is_none_or(|rule| !SYNTAX.contains(&rule)),
                "{form} {text:?}: {:?}",
                outcome.findings
            );
            reached.extend(used);
        }
    }
    for (name, expr) in grammar.0.iter().filter(|(name, _)| !name.starts_with("damaged_") && *name != "any_field") {
        let unreached = literals(expr).into_iter().chain([name.clone()]).find(|word| !reached.contains(word.as_str()));
        assert_eq!(unreached, None, "no derivation used this part of `{name}`");
    }
}

#[test]
fn the_aliases_of_the_grammar_are_those_of_the_table() {
    let table: BTreeSet<_> =
        Processor::all().iter().flat_map(|row| row.aliases).map(|alias| alias.to_string()).collect();
    assert_eq!(BTreeSet::from_iter(literals(&Grammar::read().0["alias"])), table);
}
