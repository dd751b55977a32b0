//! A character's own flourish, for its best moves.

use bevy::prelude::*;

use super::Brush;
use crate::game::animation::Line;
use crate::game::ui::flats::Flat;

impl Brush<'_> {
    /// The arm shoots out, strikes the disc that closes the line, and snaps back. It is apart from the rest, so that
    /// the coins can leap over it.
    pub(super) fn stretch(&self, line: Line) -> (Flat, [Flat; 3]) {
        let (from, to, fist) = (self.centre(line.from), self.centre(line.to), self.unit() * 2.1);
        let reach = self.eased(EaseFunction::BackOut, 0.0, 0.42) - self.eased(EaseFunction::CubicIn, 0.62, 1.0);
        let along = (to - from).normalize_or_zero();
        let wrist = from.lerp(to - along * fist * 0.6, reach.max(0.0));
        let strike = self.during(0.2, 0.7);
        let size = (self.progress.min(1.0 - self.progress) * 10.0).min(1.0) * fist;
        let ends = [
            Flat::square(&self.props.burst, to, fist * 2.0 * strike.sqrt()).faded(1.0 - strike),
            Flat::square(&self.flair.hand, wrist + along * size * 0.48, size).turned(along.to_angle()),
            // The arm comes out from behind its owner's face.
            Flat::square(self.piece, from, self.grid.cell.max(size * 0.62)),
        ];
        (Flat::between(&self.flair.arm, from, wrist + along, size * 0.9), ends)
    }

    pub(super) fn dome(&self, line: Line) -> Vec<Flat> {
        let centre = self.centre(line.from);
        let radius = centre.distance(self.centre(line.to)).max(2.5 * self.unit()) + self.grid.cell / 2.0;
        let width = |from, to| 2.0 * radius * self.eased(EaseFunction::CubicOut, from, to);
        let layers = [
            Flat::square(&self.props.glow, centre, width(0.0, 0.45) * 1.3).tinted(self.flair.color.with_alpha(0.3)),
            Flat::square(&self.props.dome, centre, width(0.0, 0.45))
                .tinted(self.flair.color.mix(&self.flair.glow, 0.4).with_alpha(0.8)),
            Flat::square(&self.props.ring, centre, width(0.15, 0.8)).tinted(self.flair.glow.with_alpha(0.6)),
        ];
        layers.into_iter().filter_map(|flat| flat.faded(self.fading_from(0.6)).clipped(self.field)).collect()
    }
}
