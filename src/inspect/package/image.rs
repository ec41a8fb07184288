//! The manifests of saved container images, which say in which order the layers lie.

use std::collections::HashSet;
use std::io;

use serde::Deserialize;

use crate::inspect::scan::Scan;

const DOCKER_MANIFEST: &[u8] = b"manifest.json";
const OCI_BLOBS: &str = "blobs/";
const LARGEST_MANIFEST: u64 = 1 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
struct DockerImage {
    layers: Vec<String>,
}

#[derive(Deserialize)]
struct OciImage {
    layers: Vec<OciLayer>,
}

#[derive(Deserialize)]
struct OciLayer {
    digest: String,
}

/// The layers of each image that a tar file describes, the lowest first.
#[derive(Default)]
pub(super) struct Manifests {
    docker: Vec<Vec<String>>,
    oci: Vec<Vec<String>>,
    /// The members that are named as layers are.
    present: HashSet<Vec<u8>>,
}

impl Manifests {
    pub fn may_be(name: &[u8], size: u64) -> bool {
        size <= LARGEST_MANIFEST && (name == DOCKER_MANIFEST || name.starts_with(OCI_BLOBS.as_bytes()))
    }

    pub fn note(&mut self, name: &[u8]) {
        if is_named_as_layer(name) {
            self.present.insert(name.to_vec());
        }
    }

    /// Other JSON, and whatever is none, is passed over.
    pub fn add(&mut self, name: &[u8], text: &[u8]) {
        if name == DOCKER_MANIFEST {
            let images: Vec<DockerImage> = serde_json::from_slice(text).unwrap_or_default();
            self.docker = images.into_iter().map(|image| image.layers).collect();
        } else if let Ok(OciImage { layers }) = serde_json::from_slice(text) {
            let path = |layer: OciLayer| format!("{OCI_BLOBS}{}", layer.digest.replace(':', "/"));
            self.oci.push(layers.into_iter().map(path).collect());
        }
    }

    /// Docker writes both kinds of manifest. It may keep OCI ones of other platforms without their layers.
    pub fn announce(self, scan: &mut Scan) -> io::Result<()> {
        let images = if self.docker.is_empty() { &self.oci } else { &self.docker };
        if !images.is_empty() {
            scan.images(images);
        }
        let is_missing =
            |layer: &&String| is_named_as_layer(layer.as_bytes()) && !self.present.contains(layer.as_bytes());
        let is_saved = |layers: &&Vec<String>| !self.docker.is_empty() || !layers.iter().all(|it| is_missing(&it));
        match images.iter().filter(is_saved).flatten().find(is_missing) {
            Some(layer) => Err(io::Error::other(format!("the image lacks its layer `{layer:.160}`"))),
            None => Ok(()),
        }
    }
}

fn is_named_as_layer(name: &[u8]) -> bool {
    name.starts_with(OCI_BLOBS.as_bytes()) || name.ends_with(b".tar") || name.ends_with(b".tar.gz")
}
