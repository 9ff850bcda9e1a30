//! Dark: only a glow round each head is seen. The rules are as without it, so it is all the painter's work.

use crate::world::Twist;

pub(super) struct Dark;

impl Twist for Dark {}
