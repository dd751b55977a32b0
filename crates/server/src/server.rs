//! Starts and stops the server's threads.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::thread::JoinHandle;
use std::time::Duration;

use online::Link;
use tokio::net::{TcpListener, TcpSocket};
use tokio::runtime::Runtime;
use tokio::sync::mpsc::{Sender, channel};

use crate::database::Database;
use crate::hub::{Hub, Input};
use crate::net::{self, Front, Post};
use crate::{Config, computer};

/// Past this many requests that wait for the hub, connections are not read.
const MOST_QUEUED: usize = 4096;
/// After a restart, everybody connects at once.
const BACKLOG: u32 = 4096;

/// A running server. It stops listening when it is dropped.
pub struct Server {
    address: SocketAddr,
    post: Sender<Post>,
    hub: Option<JoinHandle<()>>,
    listening: tokio::task::JoinHandle<()>,
    runtime: Option<Runtime>,
    _lock: Option<File>,
}

/// Why a server did not start.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StartError {
    /// Another program listens there.
    #[error("port {} is in use by another program", .0.port())]
    PortInUse(SocketAddr),
    /// No network of this machine has the address.
    #[error("this machine has no network with the address {}", .0.ip())]
    NoSuchAddress(SocketAddr),
    /// The system has refused for another reason.
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, io::Error),
    /// Another server has the file.
    #[error("another server is using {}", .0.display())]
    DatabaseInUse(PathBuf),
    /// The file cannot be made, read or written.
    #[error("cannot use {}: {}", .0.display(), .1)]
    Database(PathBuf, String),
    /// The system has no thread to give.
    #[error("cannot start a thread: {0}")]
    Thread(#[from] io::Error),
}

impl Server {
    /// Listens, and goes on with every game in the database.
    ///
    /// # Errors
    ///
    /// If the address or the database cannot be had.
    pub fn start(config: Config) -> Result<Self, StartError> {
        let Config { listen, database, allowed_origins, limits, log, site, host } = config;
        // One core is the hub's.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let workers = if host.is_some() { 1 } else { cores.saturating_sub(1).clamp(1, 4) };
        let mut builder = tokio::runtime::Builder::new_multi_thread();
        let runtime =
            builder.worker_threads(workers).max_blocking_threads(1).thread_name("net").enable_all().build()?;
        let listener = runtime.block_on(async { bind(listen) }).map_err(|error| match error.kind() {
            ErrorKind::AddrInUse => StartError::PortInUse(listen),
            ErrorKind::AddrNotAvailable => StartError::NoSuchAddress(listen),
            _ => StartError::Listen(listen, error),
        })?;
        let address = listener.local_addr().map_err(|error| StartError::Listen(listen, error))?;

        let lock = database.as_deref().map(lock).transpose()?;
        let unusable =
            |why: &dyn std::error::Error| StartError::Database(database.clone().unwrap_or_default(), why.to_string());
        let opened = Database::open(database.as_deref()).map_err(|why| unusable(&why))?;
        let hub = Hub::new(opened, limits, host).map_err(|why| unusable(&why))?;

        let (post, queue) = channel(MOST_QUEUED);
        let (answers, handle) = (post.clone(), runtime.handle().clone());
        let computer = computer::spawn(move |answer| {
            _ = answers.blocking_send(Post::Input(Input::Computer(Box::new(answer))));
        })?;
        let relay = move || net::relay(hub, queue, &computer, &handle, &log);
        let hub = std::thread::Builder::new().name("hub".into()).spawn(relay)?;
        let listening =
            runtime.spawn(net::accept(listener, Front { site, allowed_origins, limits, post: post.clone() }));
        Ok(Self { address, post, hub: Some(hub), listening, runtime: Some(runtime), _lock: lock })
    }

    /// Where it listens, with the port that was picked.
    pub fn address(&self) -> SocketAddr {
        self.address
    }

    /// The way in from this machine.
    pub fn local_link(&self) -> Link {
        let ip = match self.address.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            ip => ip,
        };
        SocketAddr::new(ip, self.address.port()).into()
    }

    /// The ways in for others, the likeliest first. Empty if it listens on every network and there is none.
    pub fn links(&self) -> Vec<Link> {
        if !self.address.ip().is_unspecified() {
            return vec![self.address.into()];
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let usable = interfaces.filter(|interface| interface.is_oper_up() && !interface.is_loopback());
        let mut addresses: Vec<Ipv4Addr> = usable
            .filter_map(|interface| match interface.ip() {
                IpAddr::V4(address) => Some(address),
                IpAddr::V6(_) => None,
            })
            .collect();
        // A home's network is mostly 192.168 or 10, and a container's bridge 172.
        addresses.sort_by_key(|address| [192, 10, 172].iter().position(|&net| net == address.octets()[0]).unwrap_or(3));
        addresses.into_iter().map(|address| SocketAddr::from((address, self.address.port())).into()).collect()
    }

    /// Serves until the process is ended. It needs no notice of that, since all that it has said is on disk.
    pub fn serve_for_ever(mut self) {
        if let Some(hub) = self.hub.take()
            && let Err(panic) = hub.join()
        {
            std::panic::resume_unwind(panic);
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.post.blocking_send(Post::Stop);
        if let Some(hub) = self.hub.take() {
            _ = hub.join();
        }
        if let Some(runtime) = self.runtime.take() {
            // The port is free when this returns, however busy the machine.
            self.listening.abort();
            _ = runtime.block_on(&mut self.listening);
            // A picture that is being painted for a guest is not waited for.
            runtime.shutdown_timeout(Duration::from_millis(100));
        }
    }
}

fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // Lets a restart have the port at once. On Windows it would let two servers share it.
    socket.set_reuseaddr(cfg!(unix))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

/// On a file of its own, since SQLite's locks must let a backup read.
fn lock(database: &Path) -> Result<File, StartError> {
    let unusable = |why: io::Error| StartError::Database(database.to_owned(), why.to_string());
    database.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(unusable)?;
    let file = File::create(database.with_extension("lock")).map_err(unusable)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StartError::DatabaseInUse(database.to_owned())),
        Err(TryLockError::Error(why)) => Err(unusable(why)),
    }
}
