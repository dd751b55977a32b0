//! Why a server cannot be reached, has said no, or cannot be started.

use online::{BadLink, Refusal, Trouble};

use super::{Locale, t};
use crate::platform::CannotHost;

impl Locale {
    pub(crate) fn trouble(&self, trouble: &Trouble) -> String {
        let key = match trouble {
            Trouble::Refused(why) => return self.refusal(*why),
            Trouble::Insecure(why) => return t!(self, "trouble-insecure", why = why),
            Trouble::NotAServer(status) => return t!(self, "trouble-not-a-server", status = status),
            Trouble::NobodyListens => "trouble-nobody-listens",
            Trouble::NoNetwork => "trouble-no-network",
            Trouble::UnknownHost => "trouble-unknown-host",
            Trouble::Silent => "trouble-silent",
            Trouble::Unreachable => "trouble-unreachable",
            Trouble::NotHttp => "trouble-not-http",
            Trouble::Garbled => "trouble-garbled",
            _ => "trouble-cut",
        };
        t!(self, key)
    }

    pub(crate) fn refusal(&self, why: Refusal) -> String {
        match why {
            Refusal::ClientTooOld => t!(self, "game-too-old"),
            Refusal::ClientTooNew => t!(self, "game-too-new"),
            Refusal::Malformed | Refusal::TooLarge | Refusal::Unknown => t!(self, "trouble-garbled"),
            other => t!(self, format!("refused-{}", other.name())),
        }
    }

    pub(crate) fn bad_address(&self, why: BadLink) -> String {
        t!(self, if why == BadLink::Room { "broken-link" } else { "not-an-address" })
    }

    pub(crate) fn cannot_host(&self, why: &CannotHost) -> String {
        match why {
            CannotHost::PortInUse(port) => t!(self, "port-in-use", port = port.to_string()),
            CannotHost::Other(why) => t!(self, "cannot-host", why = why),
        }
    }
}
