//! What the parts of an ID mean, and whether they fit together.

use super::{Accept, Expectation, ExpectedTarget, RuleLog};
use crate::outcome::{OffloadKind, Setting, Target};
use crate::recipe::{Id, IdRecipe, Part, Suffix, TargetId};
use crate::spec::{PerFeature, Processor, Rule, SPIRV_PROCESSOR, Standing, Subarch, Support};

const VENDORS: [&str; 5] = ["amd", "mesa", "hsa", "unknown", ""];
const SYSTEMS: [&str; 5] = ["amdhsa", "amdpal", "mesa3d", "unknown", ""];

/// A valid target ID.
#[derive(Clone)]
pub(super) struct Meaning {
    pub processor: String,
    /// `Disputed` also stands for a processor outside the table.
    pub support: PerFeature<Support>,
    pub written: PerFeature<Option<bool>>,
    pub is_plus_form: bool,
}

impl Meaning {
    /// A target that is known to be valid.
    pub fn of(target: &TargetId) -> Meaning {
        let row = Processor::named(&target.processor);
        let unlisted = if target.processor == SPIRV_PROCESSOR { Support::No } else { Support::Disputed };
        Meaning {
            processor: row.map_or(target.processor.as_str(), |row| row.name).to_owned(),
            support: row.map_or(PerFeature::all(unlisted), Processor::support),
            written: target.written(),
            is_plus_form: target.is_plus_form(),
        }
    }

    /// Its settings, on an object that is older than v4 or not.
    pub fn settings(&self, is_old: bool) -> PerFeature<Setting> {
        PerFeature::from_fn(|feature| match self.written[feature] {
            Some(true) => Setting::On,
            Some(false) => Setting::Off,
            None if self.support[feature] == Support::No => Setting::Unsupported,
            None if self.is_plus_form || is_old => Setting::Off,
            None => Setting::Any,
        })
    }

    pub fn expected(&self, settings: PerFeature<Setting>) -> ExpectedTarget {
        let right = |feature| match (self.support[feature], self.written[feature]) {
            (Support::Disputed, None) => Accept::from(settings[feature]).or(Setting::Unsupported).or(Setting::Any),
            (Support::Disputed, _) if Processor::named(&self.processor).is_some() => {
                Accept::from(settings[feature]).or(Setting::Unsupported)
            }
            _ => settings[feature].into(),
        };
        ExpectedTarget::with(&self.processor, right)
    }

    /// The canonical spelling, then the others that a reader may choose.
    fn spellings(&self) -> Vec<String> {
        let mut spellings = vec![Target::with(self.processor.as_str(), self.settings(false)).to_string()];
        if self.is_plus_form {
            let orders = [Part::PLUS_FORM, [Part::PlusSramecc, Part::PlusXnack]];
            let spelt = |order: [Part; 2]| TargetId::new(&self.processor, Part::among(&order, self.written));
            spellings.extend(orders.map(|order| spelt(order).to_string()));
        }
        spellings
    }
}

/// Notes a processor that AMDGPUUsage lacks.
pub(super) fn note_standing(name: &str, rules: &mut RuleLog) {
    match Processor::named(name) {
        Some(row) => rules.uses_if(row.standing != Standing::Documented, Rule::TargetUndocumentedProcessor),
        None if name == SPIRV_PROCESSOR => rules.uses(Rule::EntryForeignTarget),
        None => rules.breaks(Rule::TargetUnknownProcessor),
    }
}

/// `is_stored` says that a triple stands in front, where the documents want the canonical form.
fn read_target(target: &TargetId, is_stored: bool, rules: &mut RuleLog) -> Result<Meaning, Rule> {
    let parts = &target.parts;
    if target.processor.is_empty() || parts.contains(&Part::UpperCase) {
        return Err(Rule::TargetProcessorSyntax);
    }
    if parts.iter().any(|part| part.setting().is_none() || part.is_plus_form() != target.is_plus_form()) {
        return Err(Rule::TargetFeatureSyntax);
    }
    let meaning = Meaning::of(target);
    let mut is_set = PerFeature::all(false);
    for (feature, _) in parts.iter().filter_map(|part| part.setting()) {
        if std::mem::replace(&mut is_set[feature], true) {
            return Err(Rule::TargetFeatureOnce);
        } else if meaning.support[feature] == Support::No {
            return Err(Rule::TargetFeatureSupported);
        }
    }
    let is_alias = meaning.processor != target.processor;
    let is_unordered = !Part::colon_form(meaning.written).eq(parts.iter().copied());
    let is_canonical = !is_alias && (meaning.is_plus_form || !is_unordered);
    note_standing(&target.processor, rules);
    rules.uses_if(is_alias, Rule::TargetAlias);
    rules.uses_if(!is_canonical, if is_stored { Rule::TargetStoredForm } else { Rule::TargetCanonical });
    rules.uses_if(target.processor.contains('-'), Rule::TargetGenericName);
    rules.uses_if(parts.contains(&Part::PlusSramEcc), Rule::TargetPlusSpelling);
    rules.uses_if(meaning.is_plus_form, Rule::TargetPlusForm);
    rules.uses_if(!meaning.is_plus_form && !parts.is_empty(), Rule::TargetColonForm);
    rules.rests_on(Rule::TargetProcessor);
    Ok(meaning)
}

/// The target of a note target or an entry ID, if it has one. An ID that is not valid breaks one rule alone.
pub(super) fn read(id: &Id, rules: &mut RuleLog) -> Result<Option<Meaning>, Rule> {
    let mark = rules.broken.len();
    read_parts(id, rules).inspect_err(|rule| {
        rules.broken.truncate(mark);
        rules.breaks(*rule);
    })
}

fn read_parts(id: &Id, rules: &mut RuleLog) -> Result<Option<Meaning>, Rule> {
    rules.uses_if(matches!(id.kind, Some(OffloadKind::Hcc | OffloadKind::Sycl)), Rule::EntryHistoricKind);
    if !id.is_amdgpu() {
        rules.uses_if(!id.is_host(), Rule::EntryForeignTarget);
        let foreign = |target: &TargetId| Meaning {
            processor: target.processor.clone(),
            support: PerFeature::all(Support::No),
            written: PerFeature::all(None),
            is_plus_form: false,
        };
        return Ok(id.written_target().map(foreign));
    }
    let [arch, vendor, os, env] = id.triple();
    let subarch = match arch.strip_prefix("amdgpu") {
        Some(subarch) if subarch.chars().next().is_none_or(|first| first.is_ascii_digit()) => subarch,
        None if arch == "amdgcn" => "",
        _ => return Err(Rule::TripleSyntax),
    };
    let mut target = id.target.clone().unwrap_or_default();
    let covering = Subarch::named(subarch);
    let is_future = Processor::named(&target.processor).is_none()
        && subarch
            .rsplit_once('.')
            .is_some_and(|(major, rest)| rest.len() == 2 && target.processor == format!("gfx{major}{rest}"));
    if !subarch.is_empty() && covering.is_none() && !is_future {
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

    if let Some(Subarch::Minor(implied) | Subarch::Major(implied)) = covering.filter(|_| target.processor.is_empty()) {
        rules.uses(Rule::TripleImpliedProcessor);
        target.processor = implied.name.to_owned();
    } else if target.is_empty() && id.kind.is_some() {
        rules.breaks(Rule::EntryHasTarget);
        return Ok(None);
    }
    let meaning = read_target(&target, true, rules)?;
    let row = Processor::named(&target.processor);
    match covering {
        None => {}
        Some(Subarch::Minor(own)) if Some(own) == row => {}
        Some(Subarch::Minor(own)) if row.is_some() && own.generic() == row => rules.breaks(Rule::TripleSubarchGeneric),
        Some(Subarch::Major(head)) if row.is_some_and(|row| row.family() == head.family()) => {}
        Some(_) => return Err(Rule::TripleSubarchMatches),
    }
    Ok(Some(meaning))
}

pub(super) fn expect(recipe: &IdRecipe, rules: &mut RuleLog) -> Expectation {
    let (id, result) = match recipe {
        IdRecipe::Target(target) => {
            (None, read_target(target, false, rules).map(Some).inspect_err(|it| rules.breaks(*it)))
        }
        IdRecipe::Note(id) | IdRecipe::Bundle(id) => (Some(id), read(id, rules)),
    };
    let mut expectation = Expectation { valid: result.is_ok().into(), ..Expectation::default() };
    rules.uses_if(id.is_some_and(Id::is_host), Rule::EntryHost);
    let Ok(meaning) = result else { return expectation };

    let names_disputed = meaning.as_ref().is_some_and(|meaning| {
        let is_listed = Processor::named(&meaning.processor).is_some();
        is_listed && meaning.support == PerFeature::all(Support::Disputed) && meaning.written != PerFeature::all(None)
    });
    // The documents know only the processors of their table, so a strict parser may refuse any other.
    let is_refusable =
        |rule: &Rule| matches!(rule, Rule::TripleSubarchGeneric | Rule::TargetUnknownProcessor | Rule::EntryNoNul);
    if names_disputed || rules.broken.iter().any(is_refusable) {
        expectation.valid = expectation.valid.or(false);
    }
    expectation.target = meaning.as_ref().map(|meaning| meaning.expected(meaning.settings(false))).into();
    expectation.isa_version = isa_version(meaning.as_ref().map_or("", |meaning| &meaning.processor));
    expectation.kind = id.and_then(|id| id.kind).into();
    expectation.triple = id.map(triple).into();
    let targets = meaning.as_ref().map_or_else(|| vec![String::new()], Meaning::spellings);
    let spellings = id.map_or(targets.clone(), |id| canonical_spellings(id, &targets));
    let mut spellings = spellings.into_iter().map(Some);
    expectation.canonical = spellings.next().map(Accept::from).unwrap_or_default();
    expectation.canonical = spellings.fold(expectation.canonical, Accept::or);
    expectation
}

fn isa_version(processor: &str) -> Accept<Option<[u32; 3]>> {
    let version = Accept::from(Processor::isa_version(processor));
    // A reader may look it up in a table.
    if Processor::named(processor).is_some() { version } else { version.or(None) }
}

/// What two entry IDs have in common if they mean the same, apart from their target IDs.
pub(super) fn family(id: &Id) -> (Option<OffloadKind>, String) {
    let kind = id.kind.map(|kind| if kind == OffloadKind::Hipv4 { OffloadKind::Hip } else { kind });
    (kind, triple(&Id { arch: id.arch.clone().filter(|_| !id.is_amdgpu()), ..id.clone() }))
}

fn triple(id: &Id) -> String {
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
            env: id.fields.map_or(id.env.clone(), |_| Some(String::new())),
            ..id.clone()
        };
        return vec![id.to_string(), completed.to_string()];
    }
    let [arch, vendor, os, env] = id.triple();
    let env = if id.field_count() == 3 || env == "unknown" { "" } else { env };
    let kind = id.kind.map(|kind| format!("{kind}-")).unwrap_or_default();
    let with_arch =
        |arch| targets.iter().map(|target| format!("{kind}{arch}-{vendor}-{os}-{env}-{target}")).collect::<Vec<_>>();
    [with_arch(arch), with_arch("amdgcn")].concat()
}
