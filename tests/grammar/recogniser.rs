//! A second recogniser of IDs, which splits strings and shares nothing with the PEGs but the processor table.

use gfxconform::outcome::Form;
use gfxconform::spec::{Processor, Support};

/// Each major sub-architecture, the processor that it implies, and the others that it covers (clang 23).
const FAMILIES: [(&str, &str, &str); 14] = [
    ("6", "600", "601 602"),
    ("7", "700", "701 702 703 704 705"),
    ("8", "801", "802 803 805"),
    ("9", "9-generic", "900 902 904 906 909 90c"),
    ("9.4", "9-4-generic", "942 950"),
    ("9.5", "9-4-generic", "942 950"),
    ("10", "10-1-generic", "1010 1011 1012 1013"),
    ("10.1", "10-1-generic", "1010 1011 1012 1013"),
    ("10.3", "10-3-generic", "1030 1031 1032 1033 1034 1035 1036"),
    ("11", "11-generic", "1100 1101 1102 1103 1150 1151 1152 1153 1154"),
    ("11.7", "11-7-generic", "1170 1171 1172"),
    ("12", "12-generic", "1200 1201"),
    ("12.5", "12-5-generic", "1250 1251"),
    ("13", "13-generic", "1310"),
];

/// `None` if the ID is not valid; else its processor, if it has one.
pub fn recognise(form: Form, text: &str) -> Option<Option<String>> {
    match form {
        Form::Target => target(text, None).map(Some),
        Form::Note => amdgpu(text, false).filter(Option::is_some),
        _ => entry(text.trim_end_matches('\0')),
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_field(text: &str) -> bool {
    text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '.')
}

fn is_processor(name: &str) -> bool {
    let is_numbered = |digits: &str| {
        let hex = digits.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'a'..=b'f'));
        hex && digits.len() > 2 && is_number(&digits[..digits.len() - 2])
    };
    let is_variant = |word: &str| {
        let spelt = word.starts_with(char::is_lowercase)
            && word.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit());
        spelt && word != "xnack" && word != "sramecc"
    };
    match name.strip_prefix("gfx").map(|rest| rest.split('-').collect::<Vec<_>>()).as_deref() {
        None => name == "amdgcnspirv" || Processor::named(name).is_some(),
        Some([major, "generic"]) if is_number(major) => true,
        Some([major, minor, "generic"]) => is_number(major) && is_number(minor),
        Some([digits]) => is_numbered(digits),
        Some([digits, variant]) => is_numbered(digits) && is_variant(variant),
        Some(_) => false,
    }
}

/// The primary name of the processor. `implied` stands in for one that is left out.
fn target(text: &str, implied: Option<&str>) -> Option<String> {
    let (name, features) = text.split_at(text.find([':', '+']).unwrap_or(text.len()));
    let mut names = match features.strip_prefix('+') {
        Some(plus) if !name.is_empty() => {
            plus.split('+').map(|it| if it == "sram-ecc" { "sramecc" } else { it }).collect()
        }
        Some(_) => return None,
        None => features.split(':').skip(1).map(|it| it.strip_suffix(['+', '-'])).collect::<Option<Vec<_>>>()?,
    };
    let name = if name.is_empty() { implied? } else { name };
    let row = Processor::named(name);
    let has = |feature: &&str| match *feature {
        _ if name == "amdgcnspirv" => false,
        "sramecc" => row.is_none_or(|row| row.sramecc != Support::No),
        "xnack" => row.is_none_or(|row| row.xnack != Support::No),
        _ => false,
    };
    let count = names.len();
    names.sort_unstable();
    names.dedup();
    (is_processor(name) && names.len() == count && names.iter().all(has))
        .then(|| row.map_or(name, |row| row.name).to_owned())
}

fn entry(text: &str) -> Option<Option<String>> {
    let (kind, rest) = text.split_once('-')?;
    if !["host", "hip", "hipv4", "openmp", "hcc", "sycl"].contains(&kind) {
        return None;
    }
    if kind != "host" && (rest.starts_with("amdgcn") || rest.starts_with("amdgpu")) {
        return amdgpu(rest, true);
    }
    let name = rest.splitn(5, '-').nth(4).filter(|name| !["", "-"].contains(name));
    let valid = !rest.is_empty()
        && !rest.starts_with('-')
        && rest.split('-').all(is_field)
        && !name.is_some_and(|it| it.starts_with('-'));
    valid.then(|| name.filter(|_| kind != "host").map(str::to_owned))
}

fn amdgpu(text: &str, in_entry: bool) -> Option<Option<String>> {
    let mut fields = text.splitn(4, '-');
    let (architecture, vendor, os, rest) =
        (fields.next()?, fields.next()?, fields.next()?, fields.next().unwrap_or(""));
    if !["", "amd", "mesa", "hsa", "unknown"].contains(&vendor)
        || !["", "amdhsa", "amdpal", "mesa3d", "unknown"].contains(&os)
    {
        return None;
    }
    let first_word = rest.split(|c: char| !c.is_ascii_alphanumeric()).next()?;
    let (environment, id) = match rest.to_lowercase().starts_with("gfx") || is_processor(first_word) {
        true => ("", rest),
        false => rest.split_once('-').unwrap_or((rest, "")),
    };
    let subarch = if architecture == "amdgcn" { "" } else { architecture.strip_prefix("amdgpu")? };
    let implied = implied_by(subarch);
    if !is_field(environment) {
        return None;
    }
    if id.is_empty() {
        return (subarch.is_empty() || implied.is_some()).then_some(implied);
    }
    let without_hyphen = || target(id.strip_suffix('-').filter(|id| in_entry && !id.is_empty())?, implied.as_deref());
    let processor = target(id, implied.as_deref()).or_else(without_hyphen)?;
    (subarch.is_empty() || covers(subarch, &processor)).then_some(Some(processor))
}

fn implied_by(subarch: &str) -> Option<String> {
    let major = FAMILIES.iter().find(|family| family.0 == subarch).map(|family| format!("gfx{}", family.1));
    let minors = Processor::all().iter().filter(|row| !row.is_generic() && !["gfx940", "gfx941"].contains(&row.name));
    major.or_else(|| minors.map(|row| row.name.to_owned()).find(|name| own_subarch(name).as_deref() == Some(subarch)))
}

fn own_subarch(processor: &str) -> Option<String> {
    let mut words: Vec<_> = processor.strip_prefix("gfx")?.split('-').collect();
    if words.pop_if(|word| *word == "generic").is_some() {
        return Some(words.join("."));
    }
    let mut subarch = words[0].to_owned();
    subarch.insert(subarch.len() - 2, '.');
    Some(subarch + words.get(1).map_or("", |variant| &variant[..1]))
}

fn covers(subarch: &str, processor: &str) -> bool {
    let Some(row) = Processor::named(processor) else { return own_subarch(processor).as_deref() == Some(subarch) };
    let Some(implied) = implied_by(subarch) else { return false };
    let is_member = |members: &str, name: &str| members.split(' ').any(|member| member == &name[3..]);
    let in_family = FAMILIES.iter().any(|&(major, head, members)| {
        let generic_after_member = row.is_generic() && head == &processor[3..] && is_member(members, &implied);
        generic_after_member || major == subarch && is_member(members, processor)
    });
    implied == processor || in_family
}
