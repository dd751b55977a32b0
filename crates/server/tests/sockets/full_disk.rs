//! A disk that is really full: a small tmpfs.

use std::path::{Path, PathBuf};

use online::{Destination, News, Offer, Refusal, Trouble};
use turncoat_server::Server;

use crate::namespace::isolated;
use crate::players::*;

/// Only this process sees it.
fn small_disk() -> PathBuf {
    let disk = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
    assert!(
        std::process::Command::new("mount")
            .args(["-t", "tmpfs", "-o", "size=2m", "small"])
            .arg(&disk)
            .status()
            .unwrap()
            .success()
    );
    disk
}

fn fill(disk: &Path) {
    std::fs::write(disk.join("ballast"), vec![1; 3 << 20]).unwrap_err();
}

fn clear(disk: &Path) {
    std::fs::remove_file(disk.join("ballast")).unwrap();
}

#[test]
fn players_are_told_of_a_full_disk_and_play_goes_on_once_there_is_room() {
    isolated(|| {
        let disk = small_disk();
        let server = Server::start(config(Some(&disk.join("server.sqlite")))).unwrap();
        let (mut ann, mut bob) = Player::pair(&server.local_link(), Offer::default());
        (0..2).for_each(|_| play_a_move(&mut ann, &mut bob));

        fill(&disk);
        ann.begin_move();
        for player in [&mut ann, &mut bob] {
            player.until(|it| !it.news.is_empty());
            assert_eq!(player.news, [News::Refused(Refusal::DiskFull)]);
            assert_eq!(player.client.room().unwrap().game().moves().len(), 2);
        }
        let cat = Player::enter(&server.local_link(), "Cat", new_room(Offer::default()));
        assert_eq!(cat.client.trouble(), Some(&Trouble::Refused(Refusal::DiskFull)));

        clear(&disk);
        (0..2).for_each(|_| play_a_move(&mut ann, &mut bob));
        drop(server);
        let server = Server::start(config(Some(&disk.join("server.sqlite")))).unwrap();
        let back = Player::enter(&server.local_link(), "Ann", Destination::Seat(ann.view().id));
        assert_eq!(back.view().moves, ann.view().moves);
    });
}

#[test]
fn a_server_that_cannot_start_on_a_full_disk_says_so() {
    isolated(|| {
        let disk = small_disk();
        let start = || Server::start(config(Some(&disk.join("server.sqlite"))));
        for database in ["a new one", "the same again"] {
            fill(&disk);
            let why = start().err().unwrap().to_string();
            assert!(why.ends_with("disk is full"), "{database}: {why}");
            clear(&disk);
            start().unwrap();
        }
    });
}
