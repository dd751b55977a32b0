//! Dates, from however a file spells them to how each format wants them.

use jiff::tz::Offset;
use jiff::{Timestamp, civil};

use crate::moves;

const MONTHS: [&str; 12] = [
    "january",
    "february",
    "march",
    "april",
    "may",
    "june",
    "july",
    "august",
    "september",
    "october",
    "november",
    "december",
];
const WEEKDAYS: [&str; 7] = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

/// A day, a month or a year. Dates sort by time, and a year comes before its months.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date {
    year: i16,
    month: Option<i8>,
    day: Option<i8>,
}

#[derive(Clone, Copy)]
enum Part {
    Year(i16),
    /// A day or a month. 0 if it is marked as unknown.
    Small(i8),
    Month(i8),
}

impl Date {
    /// `None` unless the text can be only one date. What follows a whole date, such as a time, is dropped.
    pub fn read(text: &str) -> Option<Self> {
        use Part::{Month, Small, Year};
        let text = moves::plain(text.trim()).to_lowercase();
        match (moves::digits(&text), text.len()) {
            (8, _) => return Self::new(text[..4].parse().ok()?, text[4..6].parse().ok()?, text[6..8].parse().ok()?),
            (9 | 10, 9 | 10) => return Self::from_unix(text.parse().ok()?),
            _ => {}
        }
        let is_dotted = text[moves::digits(&text)..].starts_with('.');
        match parts(&text)?[..] {
            [Year(year)] => Self::new(year, 0, 0),
            [Year(year), Small(month) | Month(month)] | [Small(month) | Month(month), Year(year)] => {
                Self::new(year, month, 0)
            }
            [Year(year), Small(month) | Month(month), Small(day)]
            | [Small(day), Month(month), Year(year)]
            | [Month(month), Small(day), Year(year)] => Self::new(year, month, day),
            // Wherever dots are used, the day comes first. With slashes it depends on the country.
            [Small(day), Small(month), Year(year)] if is_dotted && month <= 12 || day > 12 || day == month => {
                Self::new(year, month, day)
            }
            [Small(month), Small(day @ 13..), Year(year)] => Self::new(year, month, day),
            _ => None,
        }
    }

    /// In the common era.
    pub fn year(self) -> i16 {
        self.year
    }

    fn new(year: i16, month: i8, day: i8) -> Option<Self> {
        let is_real = year >= 1000 && civil::Date::new(year, month.max(1), day.max(1)).is_ok();
        let (month, day) = ((month > 0).then_some(month), (month > 0 && day > 0).then_some(day));
        is_real.then_some(Self { year, month, day })
    }

    fn from_unix(seconds: i64) -> Option<Self> {
        let date = Offset::UTC.to_datetime(Timestamp::from_second(seconds).ok()?).date();
        Self::new(date.year(), date.month(), date.day())
    }

    /// How many of the month and the day are known.
    pub(crate) fn precision(self) -> usize {
        self.month.iter().chain(&self.day).count()
    }

    /// The parts that are known, from the year down.
    fn joined(self, joint: char) -> String {
        let smaller = self.month.iter().chain(&self.day).map(|part| format!("{joint}{part:02}"));
        std::iter::once(self.year.to_string()).chain(smaller).collect()
    }
}

/// The first three numbers or months' names. `None` if any other word comes before them.
fn parts(text: &str) -> Option<Vec<Part>> {
    let mut parts = Vec::new();
    let mut rest = text;
    let kind = |c: char| (c.is_ascii_digit() || c == '?', c.is_alphabetic());
    while let Some(first) = rest.chars().next().filter(|_| parts.len() < 3) {
        let (run, after) = rest.split_at(rest.find(|c| kind(c) != kind(first)).unwrap_or(rest.len()));
        rest = after;
        let place_in = |names: &[&str]| names.iter().position(|name| run.len() >= 3 && name.starts_with(run));
        match run {
            _ if kind(first) == (false, false) => {}
            "?" | "??" => parts.push(Part::Small(0)),
            "st" | "nd" | "rd" | "th" | "of" | "年" | "月" | "日" | "년" | "월" | "일" => {}
            _ if first.is_ascii_digit() && run.len() == 4 => parts.push(Part::Year(run.parse().ok()?)),
            _ if first.is_ascii_digit() && run.len() <= 2 => parts.push(Part::Small(run.parse().ok()?)),
            _ if place_in(&WEEKDAYS).is_some() => {}
            _ => parts.push(Part::Month(place_in(&MONTHS)? as i8 + 1)),
        }
    }
    Some(parts)
}

/// Whether the text only holds the place of a date, as `????.??.??` and Edax's `0.0.0` do.
pub(crate) fn is_unknown(text: &str) -> bool {
    text.chars().all(|c| "0?.-/ ".contains(c))
}

/// `2024.05.03`, with `??` for what is unknown. A bare year stays one, as in the published archives of Othello PGN.
pub(crate) fn for_pgn(text: Option<&str>) -> String {
    let Some(text) = text else { return "????.??.??".to_owned() };
    match Date::read(text) {
        Some(date) if date.joined('.') != text || date.month.is_some() => {
            date.joined('.') + &".??".repeat(2 - date.precision())
        }
        _ => text.to_owned(),
    }
}

/// `2024-05-03`, cut short where a part is unknown. SGF's own lists of days, such as `2024-05-03,04`, stay whole.
pub(crate) fn for_sgf(text: &str) -> String {
    respelled(text, '-', ',')
}

/// `2024.05.03`, cut short where a part is unknown. GGF's own time of day, as in `2024.05.03_12:33:18.MST`, stays.
pub(crate) fn for_ggf(text: &str) -> String {
    respelled(text, '.', '_')
}

fn respelled(text: &str, joint: char, own_sequel: char) -> String {
    let spelled = Date::read(text).map(|date| date.joined(joint));
    let is_own = |spelled: &str| text.strip_prefix(spelled).is_some_and(|rest| rest.starts_with(own_sequel));
    spelled.filter(|spelled| !is_own(spelled)).unwrap_or_else(|| text.to_owned())
}
