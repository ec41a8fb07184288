//! What an entry of any container holds.

use super::{Built, Placed, TEXT, host_file, magics, noise, object};
use crate::recipe::{Entry, Host, Payload};
use crate::spec::container::{BITCODE_MAGIC, SPIRV_MAGIC};

pub(super) fn payload(entry: &Entry) -> Built<Placed> {
    let mut bytes = payload_bytes(entry)?;
    bytes.extend(noise((entry.size as usize).saturating_sub(bytes.len())));
    Ok(Placed::payload(entry, bytes))
}

fn payload_bytes(entry: &Entry) -> Built {
    match (&entry.object, entry.payload) {
        (Some(code), _) => object::code_object(code),
        (_, Some(Payload::Bitcode)) => Ok([BITCODE_MAGIC, b"\x35\x14\0\0\x05\0\0\0\x62\x0c\x30\x24"].concat()),
        (_, Some(Payload::Spirv)) => Ok([SPIRV_MAGIC, b"\0\x04\x01\0\0\0\0\0\x01\0\0\0\0\0\0\0"].concat()),
        (_, Some(Payload::Text)) => Ok(TEXT.to_vec()),
        (_, Some(Payload::HostElf)) => Ok(host_file::write(&Host::default(), &[])?.bytes),
        (_, Some(Payload::Magics)) => Ok(magics()),
        (_, Some(Payload::EndsInZeros)) => Ok([b"data".as_slice(), &[0; 28]].concat()),
        (None, None) => Ok(Vec::new()),
    }
}
