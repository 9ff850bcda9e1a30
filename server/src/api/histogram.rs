//! Runs are counted in bands, which are few however many runs there are, and bands are gathered into bars.
//!
//! A band holds one figure up to 31, two up to 63, four up to 127 and so on. So a bar whose width is a power of two, and
//! no less than that of its bands, holds whole bands, and its count is exact. The database keeps these numbers.

use serde::Serialize;
use snake_universe::Run;

/// A band keeps this many of a figure's leading bits.
const EXACT_BITS: u32 = 5;
/// A band's number is its least figure plus one of these. For steps it is minus, since fewer are better.
const BY_SCORE: i64 = 0;
const BY_FOODS: i64 = 1 << 40;
const BY_STEPS: i64 = 1 << 41;
const MOST_BARS: i64 = 16;
/// For those who fell short of a goal that others reached.
const MOST_BARS_SHORT_OF_GOAL: i64 = 4;
/// One run in this many, with the highest figures, shares the last bar. Otherwise a few cheats would set the scale.
const TAIL: i64 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Measure {
    Score,
    Foods,
    Steps,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Bar {
    by: Measure,
    from: i64,
    /// `None` for a bar that also holds all higher figures.
    to: Option<i64>,
    count: i64,
    yours: bool,
}

/// Of the band that holds a figure.
fn width_at(figure: i64) -> i64 {
    1 << (i64::BITS - figure.leading_zeros()).saturating_sub(EXACT_BITS)
}

fn band_start(figure: i64) -> i64 {
    figure - figure % width_at(figure)
}

/// A better run is never in a lower band.
pub fn band_of(run: &Run, has_goal: bool) -> i64 {
    match (has_goal, run.is_won()) {
        (false, _) => BY_SCORE + band_start(run.score.into()),
        (true, false) => BY_FOODS + band_start(run.eaten.into()),
        (true, true) => BY_STEPS - band_start(run.steps as i64),
    }
}

fn meaning_of(band: i64) -> (Measure, i64) {
    match band {
        ..BY_FOODS => (Measure::Score, band - BY_SCORE),
        _ if band < BY_FOODS.midpoint(BY_STEPS) => (Measure::Foods, band - BY_FOODS),
        _ => (Measure::Steps, BY_STEPS - band),
    }
}

/// From the worst to the best, for `bands` in that order with their counts.
pub fn bars(bands: &[(i64, i64)], own_band: Option<i64>) -> Vec<Bar> {
    let [scores, foods, mut steps] = [Measure::Score, Measure::Foods, Measure::Steps].map(|by| {
        let counts = bands.iter().map(|&(band, runs)| (meaning_of(band), runs));
        Vec::from_iter(counts.filter(|&((measure, _), _)| measure == by).map(|((_, figure), runs)| (figure, runs)))
    });
    steps.reverse();
    let own = own_band.map(meaning_of);
    let most_for_foods = if steps.is_empty() { MOST_BARS } else { MOST_BARS_SHORT_OF_GOAL };
    let mut bars = gather(Measure::Score, &scores, MOST_BARS, own);
    bars.extend(gather(Measure::Foods, &foods, most_for_foods, own));
    bars.extend(gather(Measure::Steps, &steps, MOST_BARS, own).into_iter().rev());
    bars
}

/// `counts` has each band's least figure and its runs, by rising figure.
fn gather(by: Measure, counts: &[(i64, i64)], most_bars: i64, own: Option<(Measure, i64)>) -> Vec<Bar> {
    let (Some(&(least, _)), Some(&(most, _))) = (counts.first(), counts.last()) else { return Vec::new() };
    let mut spare = counts.iter().map(|&(_, runs)| runs).sum::<i64>() / TAIL;
    let outgrows_tail = |&&(_, runs): &&(i64, i64)| {
        spare -= runs;
        spare < 0
    };
    let top = counts.iter().rev().find(outgrows_tail).map_or(most, |&(figure, _)| figure);
    let mut width = width_at(top);
    while top / width - least / width >= most_bars {
        width *= 2;
    }
    let bar = |place: i64| {
        let from = place * width;
        let to = (place < top / width || most < from + width).then_some(from + width - 1);
        let holds = |figure| from <= figure && to.is_none_or(|to| figure <= to);
        let count = counts.iter().filter(|&&(figure, _)| holds(figure)).map(|&(_, runs)| runs).sum();
        Bar { by, from, to, count, yours: own.is_some_and(|(measure, figure)| measure == by && holds(figure)) }
    };
    (least / width..=top / width).map(bar).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    fn bars_of(bands: impl Iterator<Item = i64>, own: i64) -> Vec<Bar> {
        let mut counts = BTreeMap::new();
        bands.for_each(|band| *counts.entry(band).or_default() += 1);
        bars(&Vec::from_iter(counts), Some(own))
    }

    #[test]
    fn each_bar_counts_exactly_the_figures_that_it_names() {
        for (least, stride, runs) in [(0, 1, 1), (3, 1, 12), (0, 1, 300), (25, 7, 90), (120, 3, 500), (9_000, 131, 77)]
        {
            let figures = Vec::from_iter((0..runs).map(|run| least + run * run / runs * stride));
            let bars = bars_of(figures.iter().map(|&figure| band_start(figure)), band_start(least));
            assert!(
                bars.len() as i64 <= MOST_BARS && bars[0].yours && bars.iter().filter(|bar| bar.yours).count() == 1
            );
            assert_eq!(bars.iter().map(|bar| bar.count).sum::<i64>(), runs);
            for Bar { from, to, count, .. } in bars {
                let range = from..=to.unwrap_or(i64::MAX);
                assert_eq!(figures.iter().filter(|figure| range.contains(figure)).count() as i64, count, "{range:?}");
            }
        }
    }

    #[test]
    fn a_few_full_boards_do_not_set_the_scale() {
        let bars = bars_of((0..200).map(|run| run % 10).chain([band_start(397); 4]), band_start(397));
        assert_eq!(bars.len(), 10);
        assert_eq!(bars[9], Bar { by: Measure::Score, from: 9, to: None, count: 24, yours: true });
    }

    #[test]
    fn with_a_goal_those_who_fell_short_come_first_and_the_quickest_last() {
        let bands = [2, 14].map(|foods| BY_FOODS + foods).into_iter().chain([20, 22].map(|steps| BY_STEPS - steps));
        let bars =
            Vec::from_iter(bars_of(bands, BY_STEPS - 22).iter().map(|bar| (bar.by, bar.from, bar.count, bar.yours)));
        let [foods, steps] = [Measure::Foods, Measure::Steps];
        let short = [(foods, 0, 1, false), (foods, 4, 0, false), (foods, 8, 0, false), (foods, 12, 1, false)];
        assert_eq!(bars, [&short[..], &[(steps, 22, 1, true), (steps, 21, 0, false), (steps, 20, 1, false)]].concat());
    }
}
