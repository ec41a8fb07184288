//! The manifests of saved container images, which say in which order the layers lie.

use std::collections::HashSet;
use std::io;

use serde::Deserialize;

use crate::inspect::findings::Quoted;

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
pub(in crate::inspector::inspect) struct Manifests {
    docker: Vec<Vec<String>>,
    oci: Vec<Vec<String>>,
    /// The members that are named as layers are.
    present: HashSet<Vec<u8>>,
}

impl Manifests {
    /// Whether a member may be a manifest. An OCI image names them like its layers.
    pub fn may_be(name: &[u8], size: u64) -> bool {
        size <= LARGEST_MANIFEST && (name == DOCKER_MANIFEST || name.starts_with(OCI_BLOBS.as_bytes()))
    }

    pub fn note_member(&mut self, name: &[u8]) {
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

    /// The layers of each image. Docker writes both kinds of manifest, and then its own count.
    pub fn images(&self) -> &[Vec<String>] {
        if self.docker.is_empty() { &self.oci } else { &self.docker }
    }

    /// Checks that each layer has been noted as a member.
    pub fn check_layers(&self) -> io::Result<()> {
        for layers in self.images() {
            // Docker may keep the OCI manifests of other platforms without any of their layers.
            let is_other_platform = self.docker.is_empty() && layers.iter().all(|layer| self.is_missing(layer));
            if !is_other_platform && let Some(layer) = layers.iter().find(|layer| self.is_missing(layer)) {
                return Err(io::Error::other(format!("the image lacks its layer {}", Quoted(layer.as_bytes()))));
            }
        }
        Ok(())
    }

    fn is_missing(&self, layer: &str) -> bool {
        is_named_as_layer(layer.as_bytes()) && !self.present.contains(layer.as_bytes())
    }
}

fn is_named_as_layer(name: &[u8]) -> bool {
    name.starts_with(OCI_BLOBS.as_bytes()) || name.ends_with(b".tar") || name.ends_with(b".tar.gz")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_oci_image_needs_all_of_its_layers_or_none() {
        let mut manifests = Manifests::default();
        manifests.add(b"blobs/sha256/m", br#"{"layers": [{"digest": "sha256:a"}, {"digest": "sha256:b"}]}"#);
        assert_eq!(manifests.images(), [["blobs/sha256/a", "blobs/sha256/b"]]);
        assert!(manifests.check_layers().is_ok());
        manifests.note_member(b"blobs/sha256/a");
        assert_eq!(manifests.check_layers().unwrap_err().to_string(), "the image lacks its layer `blobs/sha256/b`");
        manifests.note_member(b"blobs/sha256/b");
        assert!(manifests.check_layers().is_ok());
    }
}
