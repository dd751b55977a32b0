//! Gives a program the hidden flag `--write-manual DIR`, which writes its manual pages and shell completions.
//!
//! The finished binary describes itself, so packaging needs no second build and the pages cannot fall behind.

#![warn(missing_docs)]

use std::path::{Path, PathBuf};
use std::{fs, io, process};

use clap::{Command, Parser};
use clap_complete::{Generator, Shell};

/// Where each shell looks, below `share/`.
const COMPLETIONS: [(Shell, &str); 3] = [
    (Shell::Bash, "bash-completion/completions"),
    (Shell::Zsh, "zsh/vendor-completions"),
    (Shell::Fish, "fish/vendor_completions.d"),
];

#[derive(Parser)]
struct Request {
    #[arg(long)]
    write_manual: PathBuf,
}

/// Reads the command line as [`Parser::parse`] does, unless it is `--write-manual DIR`: then it writes and exits.
pub fn parse<Flags: Parser>() -> Flags {
    let Ok(Request { write_manual: share }) = Request::try_parse() else { return Flags::parse() };
    if let Err(error) = write(Flags::command(), &share) {
        eprintln!("{}: cannot write to {}: {error}", Flags::command().get_name(), share.display());
        process::exit(1);
    }
    process::exit(0)
}

fn write(mut command: Command, share: &Path) -> io::Result<()> {
    let folder = |name| fs::create_dir_all(share.join(name)).map(|()| share.join(name));
    clap_mangen::generate_to(command.clone(), folder("man/man1")?)?;
    let name = command.get_name().to_owned();
    for (shell, place) in COMPLETIONS {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command, &name, &mut script);
        let file = if shell == Shell::Bash { name.clone() } else { shell.file_name(&name) };
        fs::write(folder(place)?.join(file), script)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_lies_where_its_reader_looks_and_knows_the_subcommands() {
        let share = tempfile::tempdir().unwrap();
        write(Command::new("tea").subcommand(Command::new("brew")), share.path()).unwrap();
        for file in [
            "man/man1/tea.1",
            "man/man1/tea-brew.1",
            "bash-completion/completions/tea",
            "zsh/vendor-completions/_tea",
            "fish/vendor_completions.d/tea.fish",
        ] {
            assert!(fs::read_to_string(share.path().join(file)).unwrap().contains("brew"), "{file}");
        }
    }
}
