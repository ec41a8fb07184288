//! The answer for a user's file: what the in-tree inspector has read, and beside it every choice that the suite leaves
//! to a reader. It is a second opinion, and no part of the suite.

mod kernel;

use super::choice::{self, Offer};
use super::entry::{self, Holder, PredictedObject};
use super::rules::Checkpoint;
use super::{Accept, Expectation, ExpectedDeclared, ExpectedObject, ExpectedTarget, RuleLog, Ruling, id};
use crate::outcome::{
    Anatomy, Claim, Consistency, Enclosure, FileStatus, Finding, Kind, Object, ObjectStatus, Reading,
};
use crate::recipe::{Bundle, Entry, InputTraits, Recipe, TargetId, Traits};
use crate::spec::{Processor, Rule};

/// The rule that each container calls on.
const CONTAINER_RULES: [(Claim, Rule); 18] = [
    (Claim::Archive, Rule::CarrierArchive),
    (Claim::Wheel, Rule::CarrierWheel),
    (Claim::HostElf, Rule::CarrierElf),
    (Claim::Coff, Rule::CarrierWindows),
    (Claim::BigCoff, Rule::CarrierWindows),
    (Claim::Pe, Rule::CarrierWindows),
    (Claim::MachO, Rule::CarrierMachO),
    (Claim::Embedded, Rule::CarrierEmbedded),
    (Claim::Kpack, Rule::KpackLayout),
    (Claim::BundleSections, Rule::SectionsLayout),
    (Claim::OffloadBinary1, Rule::OffloadLayout),
    (Claim::OffloadBinary2, Rule::OffloadLayout),
    (Claim::TextBundle, Rule::TextLayout),
    (Claim::Concatenated, Rule::BundleConcatenated),
    (Claim::Ccob1, Rule::CcobVersion1),
    (Claim::Ccob2, Rule::CcobLayout),
    (Claim::Ccob3, Rule::CcobLayout),
    (Claim::Bundle, Rule::BundleLayout),
];

/// The reading is of a sound file. Without `lists_kernels`, the answer says nothing of them.
pub(crate) fn rule_on_reading(reading: Reading, lists_kernels: bool) -> Ruling {
    let (mut log, mut traits) = (RuleLog::default(), InputTraits::default());
    let needs = reading.needs().unwrap_or_default();
    for (_, rule) in CONTAINER_RULES.into_iter().filter(|(claim, _)| needs.contains(*claim)) {
        match rule {
            Rule::BundleLayout | Rule::CarrierElf => log.rests_on(rule),
            _ => log.uses(rule),
        }
    }
    log_findings(&reading.outcome.findings, &mut log);
    let mut objects = Vec::new();
    for (found, anatomy) in reading.outcome.objects.into_iter().zip(&reading.anatomies) {
        let (object, own_traits) = expect_object(found, anatomy, lists_kernels, &mut log);
        objects.push(object);
        traits.entries.push(own_traits);
    }
    traits.whole.add_if(log.unshipped_since(Checkpoint::START).any(Rule::is_about_listing), Claim::Unshipped);
    let mut status = Accept::from(FileStatus::Complete);
    if log.is_refusable_since(Checkpoint::START) {
        status = status.or(FileStatus::Partial).or(FileStatus::Malformed);
    }
    Ruling { expect: Expectation { status, objects: Some(objects), ..Expectation::default() }, log, traits }
}

/// The reading is of a sound file with one bundle, and has each payload's hash. The choice among its entries is the
/// oracle's.
pub(crate) fn rule_on_picking(reading: &Reading, device: &TargetId) -> Ruling {
    let Ruling { expect, mut log, traits } = rule_on_reading(reading.clone(), false);
    let offers = reading.objects().map(|(found, anatomy)| {
        let mut predicted = predict_declarations(found, anatomy, &mut RuleLog::default());
        if let Some(predicted) = &mut predicted {
            // Its declarations do not show that.
            predicted.is_refused = anatomy.code.as_ref().is_some_and(|code| code.is_refused_by_runtime);
        }
        Offer { bundle_id: found.bundle_id.clone().into(), sha256: Accept::any_of(found.sha256.clone()), predicted }
    });
    Ruling { expect: choice::pick(offers.collect(), device, expect.status, &mut log), log, traits }
}

fn log_findings(findings: &[Finding], log: &mut RuleLog) {
    for rule in findings.iter().filter_map(|finding| Rule::with_id(&finding.rule)) {
        log.breaks(rule);
    }
}

fn expect_object(found: Object, anatomy: &Anatomy, lists_kernels: bool, log: &mut RuleLog) -> (ExpectedObject, Traits) {
    let start = log.checkpoint();
    let predicted = predict_declarations(&found, anatomy, log);
    log_findings(&found.findings, log);
    let mut right = as_read(&found, anatomy.enclosure);
    let mut traits = right.stated_traits();
    if let Some(PredictedObject { expected, traits: of_recipe, .. }) = predicted {
        expected.target.iter().for_each(|target| right.target.allow(target.clone()));
        expected.declared.flags.iter().for_each(|flags| right.declared.flags.allow(flags.clone()));
        traits = of_recipe;
    } else if found.target.as_ref().is_some_and(|target| Processor::named(&target.processor).is_none()) {
        // Such as the name that the numbers of a v2 note spell.
        right.target.allow(None);
        right.consistency.allow(Consistency::Unknown);
    }
    right.isa_version = id::isa_versions(&right);
    if log.is_refusable_since(start) {
        right.status.allow(ObjectStatus::Partial);
    }
    traits.add_if(log.unshipped_since(start).next().is_some(), Claim::Unshipped);

    // A reader may go by the metadata or by the symbols.
    let differ = |rule: &Rule| matches!(rule, Rule::DescriptorListed | Rule::DescriptorNoSymbols);
    let has_one_list = !log.broken_since(start).iter().any(differ);
    traits.add_if(found.kind == Kind::Amdgpu && has_one_list && found.kernel_count != Some(1), Claim::KernelCounts);
    if lists_kernels && has_one_list {
        let source = kernel::Source::of(found.code_object_version, anatomy, log.broken_since(start));
        right.kernels = Some(found.kernels.into_iter().map(|kernel| source.expect(kernel)).collect());
    }
    (right, traits)
}

/// The oracle's answer for an object that declares the same, which has the choices between its declarations.
fn predict_declarations(found: &Object, anatomy: &Anatomy, log: &mut RuleLog) -> Option<PredictedObject> {
    let like = Entry::declaring(found, anatomy)?;
    Recipe::Bundle(Bundle::of([like.clone()])).validate().ok()?;
    let start = log.checkpoint();
    let predicted = match (&like.object, &found.bundle_id) {
        (Some(object), _) if found.bundle.is_none() => entry::bare(object, log),
        (_, None) => entry::entry(&like, Holder::Offload { is_for_openmp: false }, false, log),
        _ if anatomy.enclosure.needs.contains(Claim::TextBundle) => entry::entry(&like, Holder::Text, false, log),
        _ => entry::entry(&like, Holder::Bundle, false, log),
    };
    // The file is sound, so damage would only show that the recipe is unlike it.
    if log.has_error_since(start) {
        log.forget_broken_since(start);
        return None;
    }
    Some(predicted)
}

/// All but its kernels.
fn as_read(found: &Object, Enclosure { needs: containers, is_stored, .. }: Enclosure) -> ExpectedObject {
    let target = found.target.as_ref();
    let target = target.map(|it| ExpectedTarget::with(&it.processor, |feature| it.settings()[feature].into()));
    let mut right = ExpectedObject {
        bundle_id: found.bundle_id.clone().into(),
        kind: found.kind.into(),
        status: found.status.into(),
        code_object_version: found.code_object_version.into(),
        target: target.into(),
        declared: ExpectedDeclared {
            bundle: found.declared.bundle.clone().into(),
            note: found.declared.note.clone().into(),
            flags: found.declared.flags.clone().into(),
        },
        consistency: found.consistency.into(),
        ..ExpectedObject::default()
    };
    // A reader may count each key as a bundle, or none.
    if !containers.contains(Claim::Kpack) {
        right.bundle = found.bundle.into();
    }
    // There the host's code is the file itself.
    if !(found.kind == Kind::Host && containers.contains(Claim::BundleSections)) {
        (right.size, right.sha256) = (found.size.into(), Accept::any_of(found.sha256.clone()));
        // An entry without bytes may have any offset, and a zip library gives none to a stored member.
        if found.size != Some(0) && !is_stored {
            right.offset = found.offset.into();
        }
    }
    right
}
