//! Pictures of steps and misses.

use super::Session;
use crate::explain::figure;
use crate::figure::Figure;

impl Session {
    /// What to draw for one of a function's steps, counting from 0, if there is anything.
    pub fn step_figure(&mut self, function: usize, step: usize) -> Option<Figure> {
        self.traces.get(function)?.steps.get(step)?;
        self.with_scene(function, step + 1, |scene, trace| figure::of_step(scene.function, &trace.steps[step]))
    }

    /// What to draw for one of a function's misses, in the order of [`Self::misses`], if there is anything.
    pub fn miss_figure(&mut self, function: usize, miss: usize) -> Option<Figure> {
        if miss >= self.miss_count(function) {
            return None;
        }
        let trace = &self.traces[function];
        let position = trace.end_of(trace.misses[miss].pass)?;
        self.with_scene(function, position, |scene, trace| figure::of_miss(scene.function, &trace.misses[miss]))
    }
}
