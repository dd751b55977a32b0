//! A real server with real sockets: on loopback, or in namespaces that the tests make themselves.

#[cfg(target_os = "linux")]
mod discovery;
mod files;
#[cfg(target_os = "linux")]
mod full_disk;
mod guards;
mod hosting;
#[cfg(target_os = "linux")]
mod namespace;
mod outages;
mod players;
mod proxy;
