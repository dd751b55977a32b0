//! The hub's thread: it gives the hub what has queued up and the time, and posts its answers.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::mpsc;
use std::time::Instant;

use tokio::runtime::Handle;
use tokio::sync::mpsc::Receiver;

use super::mailbox::Mailbox;
use crate::computer::Question;
use crate::hub::{ConnectionId, Hub, Input};
use crate::player::Player;

/// Requests queue up while a commit waits for the disk, so a busier server puts more in each.
const MOST_IN_A_COMMIT: usize = 256;

pub(crate) enum Post {
    Greeted(ConnectionId, Player, IpAddr, Mailbox),
    Input(Input),
    Stop,
}

pub(crate) fn relay(
    mut hub: Hub,
    mut post: Receiver<Post>,
    computer: &mpsc::Sender<Question>,
    runtime: &Handle,
    log: &dyn Fn(&str),
) {
    let (started, uptime_at_start) = (Instant::now(), hub.now());
    let now = || uptime_at_start + started.elapsed();
    let (mut mailboxes, mut batch) = (HashMap::new(), Vec::new());
    let mut is_stopping = false;
    loop {
        let output = hub.commit(now());
        for letter in output.letters {
            // Without its mailbox, a connection ends.
            if mailboxes.get(&letter.to).is_some_and(|mailbox: &Mailbox| !mailbox.put(letter.json)) {
                mailboxes.remove(&letter.to);
            }
        }
        for question in output.questions {
            _ = computer.send(question);
        }
        for (room, line) in output.log {
            // A room's whole id would let the log's reader in.
            log(&room.map_or(line.clone(), |room| format!("room {room:.4}: {line}")));
        }
        if is_stopping {
            return;
        }

        let wait = hub.deadline().since(now());
        _ = runtime.block_on(async { tokio::time::timeout(wait, post.recv_many(&mut batch, MOST_IN_A_COMMIT)).await });
        for item in batch.drain(..) {
            match item {
                Post::Greeted(id, player, address, mailbox) => {
                    mailboxes.insert(id, mailbox);
                    hub.take(Input::Greeted(id, player, address), now());
                }
                Post::Input(input) => {
                    if let Input::Gone(id) = &input {
                        mailboxes.remove(id);
                    }
                    hub.take(input, now());
                }
                Post::Stop => is_stopping = true,
            }
        }
    }
}
