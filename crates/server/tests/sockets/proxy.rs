//! A network that fails when it is told to: a TCP proxy on loopback.

use std::io::{Read, Write};
use std::net::{Shutdown, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use online::Link;

use crate::players::any_port;

pub(crate) struct Proxy {
    address: SocketAddr,
    state: Arc<Mutex<State>>,
}

#[derive(Default)]
struct State {
    is_black_hole: bool,
    has_ended: bool,
    lines: Vec<Arc<Line>>,
}

struct Line {
    client: TcpStream,
    server: TcpStream,
    /// It carries nothing ever again, not even a hang-up, as when a router has forgotten it.
    is_dead: AtomicBool,
}

impl Proxy {
    pub(crate) fn to(server: SocketAddr) -> Self {
        let listener = TcpListener::bind(any_port()).unwrap();
        let proxy = Self { address: listener.local_addr().unwrap(), state: Arc::default() };
        let state = proxy.state.clone();
        std::thread::spawn(move || {
            for client in listener.incoming().flatten() {
                let mut state = state.lock().unwrap();
                if state.has_ended {
                    return;
                }
                let Ok(server) = TcpStream::connect(server) else { continue };
                let line = Arc::new(Line { client, server, is_dead: state.is_black_hole.into() });
                let (up, down) = (line.clone(), line.clone());
                std::thread::spawn(move || up.carry(&up.client, &up.server));
                std::thread::spawn(move || down.carry(&down.server, &down.client));
                state.lines.push(line);
            }
        });
        proxy
    }

    pub(crate) fn link(&self) -> Link {
        self.address.into()
    }

    /// Both ends know at once.
    pub(crate) fn cut(&self) {
        self.cut_off_clients();
        for line in self.state.lock().unwrap().lines.drain(..) {
            _ = line.server.shutdown(Shutdown::Both);
        }
    }

    /// The server is not told.
    pub(crate) fn cut_off_clients(&self) {
        for line in &self.state.lock().unwrap().lines {
            line.is_dead.store(true, Ordering::Relaxed);
            _ = line.client.shutdown(Shutdown::Both);
        }
    }

    /// Every connection that there is, or that is made meanwhile, is dead, and neither end is told.
    pub(crate) fn black_hole<T>(&self, meanwhile: impl FnOnce() -> T) -> T {
        let mut state = self.state.lock().unwrap();
        state.is_black_hole = true;
        state.lines.iter().for_each(|line| line.is_dead.store(true, Ordering::Relaxed));
        drop(state);
        let outcome = meanwhile();
        self.state.lock().unwrap().is_black_hole = false;
        outcome
    }
}

impl Drop for Proxy {
    fn drop(&mut self) {
        self.state.lock().unwrap().has_ended = true;
        self.cut();
        // Wakes the thread that accepts.
        _ = TcpStream::connect(self.address);
    }
}

impl Line {
    fn carry(&self, mut from: &TcpStream, mut to: &TcpStream) {
        let (mut buffer, is_alive) = ([0; 4096], || !self.is_dead.load(Ordering::Relaxed));
        _ = to.set_nodelay(true);
        while let Ok(count @ 1..) = from.read(&mut buffer) {
            if is_alive() {
                _ = to.write_all(&buffer[..count]);
            }
        }
        if is_alive() {
            _ = to.shutdown(Shutdown::Write);
        }
    }
}
