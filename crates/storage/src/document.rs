//! A value in a versioned TOML file.

use std::io::ErrorKind;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::Notice;
use crate::files::{Bytes, Files};

/// A struct that is kept whole in one TOML file. It must have no field called `version`.
pub trait Document: Serialize + DeserializeOwned + Default {
    /// Such as `settings.toml`.
    const FILE: &'static str;
    /// Raise it when an older game would misread the file or drop a part. Older files must still deserialise.
    const VERSION: u32;
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

enum Unusable {
    Damaged,
    Newer,
}

fn decode<T: DeserializeOwned>(bytes: &[u8], version: u32) -> Result<T, Unusable> {
    let header: Header = toml::from_slice(bytes).map_err(|_| Unusable::Damaged)?;
    if header.version > version {
        return Err(Unusable::Newer);
    }
    toml::from_slice(bytes).map_err(|_| Unusable::Damaged)
}

/// What a name holds.
pub(crate) enum Found<T> {
    Nothing,
    Value(T, Bytes),
    /// Something that this version can neither use nor replace. The player has been told.
    Untouchable,
}

impl<T> Found<T> {
    pub(crate) fn value(self) -> Option<T> {
        if let Self::Value(value, _) = self { Some(value) } else { None }
    }
}

impl Files {
    /// Reads a value, and sets the file aside if it is damaged.
    pub(crate) fn find<T: DeserializeOwned>(&self, name: &str, version: u32) -> Found<T> {
        let notice = match self.read(name) {
            Ok(None) => return Found::Nothing,
            Ok(Some(bytes)) => match decode(&bytes, version) {
                Ok(value) => return Found::Value(value, bytes),
                Err(Unusable::Newer) => Notice::NewerVersion { file: self.locate(name) },
                Err(Unusable::Damaged) if self.set_aside(name, &bytes).is_ok() => return self.find(name, version),
                Err(Unusable::Damaged) => Notice::CannotRead { file: self.locate(name), why: ErrorKind::InvalidData },
            },
            Err(error) => Notice::CannotRead { file: self.locate(name), why: error.kind() },
        };
        self.notify(notice);
        Found::Untouchable
    }

    /// The text of a value's file, or a notice if TOML cannot hold the value.
    pub(crate) fn encode(&self, name: &str, version: u32, value: &impl Serialize) -> Option<Bytes> {
        let text = toml::to_string(value).inspect_err(|_| self.cannot_write(name, ErrorKind::InvalidData)).ok()?;
        Some(format!("version = {version}\n{text}").into_bytes().into())
    }
}
