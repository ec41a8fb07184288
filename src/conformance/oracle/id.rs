//! What the parts of an ID mean, and whether they fit together.

use super::{Accept, Expectation, ExpectedObject, ExpectedTarget, RuleLog};
use crate::outcome::{OffloadKind, Setting, Target};
use crate::recipe::{Id, IdRecipe, Part, Suffix, TargetId};
use crate::spec::versions::V2;
use crate::spec::{PerFeature, Processor, Rule, SPIRV_PROCESSOR, Standing, Subarch, Support};

const VENDORS: [&str; 5] = ["amd", "mesa", "hsa", "unknown", ""];
const SYSTEMS: [&str; 5] = ["amdhsa", "amdpal", "mesa3d", "unknown", ""];

/// A valid target ID.
#[derive(Clone)]
pub(super) struct ParsedTarget {
    pub processor: String,
    /// `Disputed` also stands for a processor outside the table.
    pub support: PerFeature<Support>,
    pub written: PerFeature<Option<bool>>,
    pub is_plus_form: bool,
}

impl ParsedTarget {
    /// A target that is known to be valid.
    pub fn of(target: &TargetId) -> ParsedTarget {
        let row = Processor::named(&target.processor);
        let unlisted = if target.processor == SPIRV_PROCESSOR { Support::No } else { Support::Disputed };
        ParsedTarget {
            processor: row.map_or(target.processor.as_str(), |row| row.name).to_owned(),
            support: row.map_or(PerFeature::all(unlisted), Processor::support),
            written: target.written(),
            is_plus_form: target.is_plus_form(),
        }
    }

    /// The target of another architecture, which has no features.
    fn foreign(target: &TargetId) -> ParsedTarget {
        ParsedTarget {
            processor: target.processor.clone(),
            support: PerFeature::all(Support::No),
            written: PerFeature::all(None),
            is_plus_form: false,
        }
    }

    /// Whether it sets a feature of a listed processor, on whose features the sources disagree.
    fn sets_disputed_feature(&self) -> bool {
        let is_listed = Processor::named(&self.processor).is_some();
        is_listed && self.support == PerFeature::all(Support::Disputed) && self.written != PerFeature::all(None)
    }

    /// Its settings, on an object that is older than v4 or not.
    pub fn settings(&self, is_before_v4: bool) -> PerFeature<Setting> {
        PerFeature::from_fn(|feature| match self.written[feature] {
            Some(true) => Setting::On,
            Some(false) => Setting::Off,
            None if self.support[feature] == Support::No => Setting::Unsupported,
            None if self.is_plus_form || is_before_v4 => Setting::Off,
            None => Setting::Any,
        })
    }

    pub fn expected(&self, settings: PerFeature<Setting>) -> ExpectedTarget {
        ExpectedTarget::with(&self.processor, |feature| match (self.support[feature], self.written[feature]) {
            (Support::Disputed, None) => Accept::any_of([settings[feature], Setting::Unsupported, Setting::Any]),
            (Support::Disputed, _) if Processor::named(&self.processor).is_some() => {
                Accept::any_of([settings[feature], Setting::Unsupported])
            }
            _ => settings[feature].into(),
        })
    }

    /// The canonical spelling, then the others that a reader may choose.
    fn spellings(&self) -> Vec<String> {
        let mut spellings = vec![Target::with(self.processor.as_str(), self.settings(false)).to_string()];
        if self.is_plus_form {
            for order in [Part::PLUS_FORM, [Part::PlusSramecc, Part::PlusXnack]] {
                spellings.push(TargetId::new(&self.processor, Part::among(&order, self.written)).to_string());
            }
        }
        spellings
    }
}

/// Notes a processor that AMDGPUUsage lacks.
pub(super) fn log_standing(name: &str, rules: &mut RuleLog) {
    match Processor::named(name) {
        Some(row) => rules.uses_if(row.standing != Standing::Documented, Rule::TargetUndocumentedProcessor),
        None if name == SPIRV_PROCESSOR => rules.uses(Rule::EntryForeignTarget),
        None => rules.breaks(Rule::TargetUnknownProcessor),
    }
}

/// Notes how the valid target ID of a request is written.
pub(super) fn log_spelling(target: &TargetId, rules: &mut RuleLog) {
    log_standing(&target.processor, rules);
    rules.uses_if(ParsedTarget::of(target).processor != target.processor, Rule::TargetAlias);
    rules.uses_if(target.parts.contains(&Part::PlusSramEcc), Rule::TargetPlusSpelling);
    rules.uses_if(target.is_plus_form(), Rule::TargetPlusForm);
}

/// `is_stored` says that a triple stands in front, where the documents want the canonical form.
fn read_target(target: &TargetId, is_stored: bool, rules: &mut RuleLog) -> Result<ParsedTarget, Rule> {
    let parts = &target.parts;
    if target.processor.is_empty() || parts.contains(&Part::UpperCase) {
        return Err(Rule::TargetProcessorSyntax);
    }
    if parts.iter().any(|part| part.setting().is_none() || part.is_plus_form() != target.is_plus_form()) {
        return Err(Rule::TargetFeatureSyntax);
    }
    let parsed = ParsedTarget::of(target);
    let mut is_set = PerFeature::all(false);
    for (feature, _) in parts.iter().filter_map(|part| part.setting()) {
        if std::mem::replace(&mut is_set[feature], true) {
            return Err(Rule::TargetFeatureOnce);
        } else if parsed.support[feature] == Support::No {
            return Err(Rule::TargetFeatureSupported);
        }
    }
    let is_alias = parsed.processor != target.processor;
    let is_unordered = !Part::colon_form(parsed.written).eq(parts.iter().copied());
    let is_canonical = !is_alias && (parsed.is_plus_form || !is_unordered);
    log_standing(&target.processor, rules);
    rules.uses_if(is_alias, Rule::TargetAlias);
    rules.uses_if(!is_canonical, if is_stored { Rule::TargetStoredForm } else { Rule::TargetCanonical });
    rules.uses_if(target.processor.contains('-'), Rule::TargetGenericName);
    rules.uses_if(parts.contains(&Part::PlusSramEcc), Rule::TargetPlusSpelling);
    rules.uses_if(parsed.is_plus_form, Rule::TargetPlusForm);
    rules.uses_if(!parsed.is_plus_form && !parts.is_empty(), Rule::TargetColonForm);
    rules.rests_on(Rule::TargetProcessor);
    Ok(parsed)
}

/// The target of a note target or an entry ID, if it has one. An ID that is not valid breaks one rule alone.
pub(super) fn read(id: &Id, rules: &mut RuleLog) -> Result<Option<ParsedTarget>, Rule> {
    let start = rules.checkpoint();
    let result = read_parts(id, rules);
    if let Err(rule) = result {
        rules.forget_broken_since(start);
        rules.breaks(rule);
    }
    result
}

fn read_parts(id: &Id, rules: &mut RuleLog) -> Result<Option<ParsedTarget>, Rule> {
    rules.uses_if(matches!(id.kind, Some(OffloadKind::Hcc | OffloadKind::Sycl)), Rule::EntryHistoricKind);
    if !id.is_amdgpu() {
        rules.uses_if(!id.is_host(), Rule::EntryForeignTarget);
        return Ok(id.written_target().map(ParsedTarget::foreign));
    }
    let [arch, vendor, os, env] = id.triple();
    let subarch = match arch.strip_prefix("amdgpu") {
        Some(subarch) if subarch.chars().next().is_none_or(|first| first.is_ascii_digit()) => subarch,
        None if arch == "amdgcn" => "",
        _ => return Err(Rule::TripleSyntax),
    };
    let mut target = id.target.clone().unwrap_or_default();
    let covering = Subarch::named(subarch);
    if !subarch.is_empty() && covering.is_none() && !names_future_processor(subarch, &target.processor) {
        return Err(Rule::TripleSubarchKnown);
    } else if !VENDORS.contains(&vendor) || !SYSTEMS.contains(&os) {
        return Err(Rule::TripleSyntax);
    }
    rules.breaks_if(id.field_count() == 3, Rule::TripleThreeFields);
    rules.breaks_if(id.suffix == Some(Suffix::Hyphen), Rule::EntryTrailingHyphen);
    rules.breaks_if(id.suffix == Some(Suffix::Nul), Rule::EntryNoNul);
    rules.uses_if(!env.is_empty() && id.field_count() == 4, Rule::TripleEnvironment);
    rules.uses_if(arch != "amdgcn", Rule::TripleSubarch);
    rules.uses_if(matches!(vendor, "unknown" | "" | "hsa") || os == "unknown", Rule::TripleUnknownFields);

    if let Some(Subarch::Minor(implied) | Subarch::Major(implied)) = covering
        && target.processor.is_empty()
    {
        rules.uses(Rule::TripleImpliedProcessor);
        target.processor = implied.name.to_owned();
    } else if target.is_empty() && id.kind.is_some() {
        rules.breaks(Rule::EntryHasTarget);
        return Ok(None);
    }
    let parsed = read_target(&target, true, rules)?;
    let row = Processor::named(&target.processor);
    match covering {
        None => {}
        Some(Subarch::Minor(own)) if Some(own) == row => {}
        Some(Subarch::Minor(own)) if row.is_some() && own.generic() == row => rules.breaks(Rule::TripleSubarchGeneric),
        Some(Subarch::Major(head)) if row.is_some_and(|row| row.family() == head.family()) => {}
        Some(_) => return Err(Rule::TripleSubarchMatches),
    }
    Ok(Some(parsed))
}

/// Whether a sub-architecture such as `14.00` spells a processor outside the table, here gfx1400.
fn names_future_processor(subarch: &str, processor: &str) -> bool {
    let Some((major, rest)) = subarch.rsplit_once('.') else { return false };
    Processor::named(processor).is_none() && rest.len() == 2 && processor == format!("gfx{major}{rest}")
}

pub(super) fn expect(recipe: &IdRecipe, rules: &mut RuleLog) -> Expectation {
    let start = rules.checkpoint();
    let (id, result) = match recipe {
        IdRecipe::Target(target) => {
            (None, read_target(target, false, rules).map(Some).inspect_err(|rule| rules.breaks(*rule)))
        }
        IdRecipe::Note(id) | IdRecipe::Bundle(id) => (Some(id), read(id, rules)),
        IdRecipe::Repeated { .. } => {
            rules.breaks(Rule::LimitResources);
            return Expectation { valid: Accept::any_of([false, true]), ..Expectation::default() };
        }
    };
    rules.uses_if(id.is_some_and(Id::is_host), Rule::EntryHost);
    let Ok(parsed) = result else { return Expectation { valid: false.into(), ..Expectation::default() } };

    let mut valid = Accept::from(true);
    let is_bare_amdgpu = id.is_some_and(|id| id.is_amdgpu() && id.triple()[0] == "amdgpu");
    if parsed.as_ref().is_some_and(ParsedTarget::sets_disputed_feature)
        || is_bare_amdgpu
        || rules.broken_since(start).iter().any(is_refusable)
    {
        valid.allow(false);
    }
    let mut spellings = match &parsed {
        Some(parsed) => parsed.spellings(),
        None => vec![String::new()],
    };
    if let Some(id) = id {
        spellings = canonical_spellings(id, &spellings);
    }
    Expectation {
        valid,
        canonical: Accept::any_of(spellings.into_iter().map(Some)),
        target: parsed.as_ref().map(|parsed| parsed.expected(parsed.settings(false))).into(),
        isa_version: isa_version(parsed.as_ref().map_or("", |parsed| &parsed.processor)),
        kind: id.and_then(|id| id.kind).into(),
        triple: id.map(triple).into(),
        ..Expectation::default()
    }
}

/// Whether a strict parser may refuse an ID for this. The documents know only the processors of their table.
fn is_refusable(rule: &Rule) -> bool {
    matches!(rule, Rule::TripleSubarchGeneric | Rule::TargetUnknownProcessor | Rule::EntryNoNul)
}

/// Those of the targets that are right for an object. The note of v2 has steppings of its own for xnack.
pub(super) fn isa_versions(object: &ExpectedObject) -> Accept<Option<[u32; 3]>> {
    if object.code_object_version.first() == Some(&Some(V2)) {
        return Accept::default();
    }
    let names = object.target.iter().map(|target| target.as_ref().and_then(|target| target.processor.first()));
    let choices = Vec::from_iter(names.map(|name| isa_version(name.map_or("", String::as_str))));
    Accept::any_of(choices.iter().flat_map(Accept::iter).copied())
}

fn isa_version(processor: &str) -> Accept<Option<[u32; 3]>> {
    let version = Accept::from(Processor::isa_version(processor));
    if let Some([major, minor, stepping]) = Processor::generic_isa_version(processor) {
        return version.or(Some([major, minor, stepping])).or(Some([major, minor, 0]));
    }
    // A reader may look it up in a table.
    if Processor::named(processor).is_some() { version } else { version.or(None) }
}

/// The triple as it is written, without an environment that says nothing.
pub(super) fn triple(id: &Id) -> String {
    let fields = id.triple();
    let has_env = !matches!(fields[3], "" | "unknown");
    fields[..id.field_count().min(3 + usize::from(has_env))].join("-")
}

fn canonical_spellings(id: &Id, targets: &[String]) -> Vec<String> {
    if !id.is_amdgpu() {
        // A reader may also complete the triple to four fields, as the bundler does.
        let completed = Id {
            fields: None,
            suffix: None,
            env: if id.fields.is_some() { Some(String::new()) } else { id.env.clone() },
            ..id.clone()
        };
        return vec![id.to_string(), completed.to_string()];
    }
    let [arch, vendor, os, env] = id.triple();
    let env = if id.field_count() == 3 || env == "unknown" { "" } else { env };
    let kind = id.kind.map(|kind| format!("{kind}-")).unwrap_or_default();
    let mut spellings = Vec::new();
    for arch in [arch, "amdgcn"] {
        spellings.extend(targets.iter().map(|target| format!("{kind}{arch}-{vendor}-{os}-{env}-{target}")));
    }
    spellings
}
