//! Linear least squares in a few hundred unknowns at most, solved exactly.

/// The normal equations. Each row ends with its right-hand side.
pub(super) struct Regression<const N: usize>(Vec<Vec<f64>>);

impl<const N: usize> Regression<N> {
    pub(super) fn new() -> Self {
        Self(vec![vec![0.0; N + 1]; N])
    }

    pub(super) fn add(&mut self, terms: &[f32; N], target: f32) {
        for (row, &term) in self.0.iter_mut().zip(terms) {
            for (sum, &other) in row.iter_mut().zip(terms) {
                *sum += f64::from(term) * f64::from(other);
            }
            row[N] += f64::from(term) * f64::from(target);
        }
    }

    /// Makes what has been added so far count for only this share.
    pub(super) fn fade(&mut self, share: f64) {
        self.0.iter_mut().flatten().for_each(|sum| *sum *= share);
    }

    /// Gauss–Jordan elimination, which needs no pivoting on a positive definite matrix. The `ridge` pulls each unknown
    /// towards zero.
    pub(super) fn solve(&self, ridge: f64) -> [f32; N] {
        let mut rows = self.0.clone();
        for pivot in 0..N {
            rows[pivot][pivot] += ridge;
            let unit: Vec<f64> = rows[pivot].iter().map(|value| value / rows[pivot][pivot]).collect();
            for row in &mut rows {
                let factor = row[pivot];
                row.iter_mut().zip(&unit).for_each(|(value, unit)| *value -= factor * unit);
            }
            rows[pivot] = unit;
        }
        std::array::from_fn(|unknown| rows[unknown][N] as f32)
    }
}
