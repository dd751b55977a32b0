//! What the two fits by gradient descent share.

use super::games::Sample;

/// The samples to learn from, and the last one in `one_in`, which are kept to measure the fit.
pub(super) fn hold_out<B>(samples: &mut [Sample<B>], one_in: usize) -> (&mut [Sample<B>], &[Sample<B>]) {
    let (seen, unseen) = samples.split_at_mut(samples.len() - samples.len() / one_in);
    (seen, unseen)
}

/// The root mean square error, in discs.
pub(super) fn error<B>(samples: &[Sample<B>], estimate: impl Fn(&Sample<B>) -> f32) -> f32 {
    let squares = samples.iter().map(|sample| f64::from(sample.label - estimate(sample)).powi(2));
    (squares.sum::<f64>() / samples.len().max(1) as f64).sqrt() as f32
}

/// All is read before any is written. Otherwise the compiler fears an overlap, and uses no vectors.
#[inline(always)]
pub(super) fn add_scaled<const N: usize>(sum: &mut [f32; N], terms: &[f32; N], scale: f32) {
    let (mut total, terms) = (*sum, *terms);
    for index in 0..N {
        total[index] += scale * terms[index];
    }
    *sum = total;
}
