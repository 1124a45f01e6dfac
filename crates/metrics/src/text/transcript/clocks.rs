//! Times as transcripts write them. No score needs their values, so only their form is read.

/// What follows a time such as `1:02`, `00:00:01,000` or `3.20s`, and how many colons that has.
pub(super) fn after_clock(text: &str) -> Option<(&str, usize)> {
    let rest = text.trim_start_matches(|it: char| it.is_ascii_digit() || matches!(it, ':' | ',' | '.'));
    let clock = text[..text.len() - rest.len()].trim_end_matches([':', ',', '.']);
    let (rest, colons) = (&text[clock.len()..], clock.matches(':').count());
    match rest.strip_prefix('s').filter(|_| clock.contains('.')) {
        _ if !text.starts_with(|it: char| it.is_ascii_digit()) => None,
        Some(rest) if colons == 0 => Some((rest, 0)),
        _ => (colons > 0).then_some((rest, colons)),
    }
}

/// What follows two times with an arrow between them. If the second is unreadable, nothing does.
pub(super) fn after_range(text: &str) -> Option<&str> {
    let rest = after_clock(text.trim_start_matches('-'))?.0.trim_start();
    let arrow = rest.trim_start_matches(['-', '–', '—', ' ']);
    let end =
        arrow.strip_prefix('>').filter(|_| arrow.len() < rest.len()).or(rest.strip_prefix('→'))?.trim_start();
    Some(after_clock(end.trim_start_matches('-')).map_or("", |(rest, _)| rest))
}

/// What follows a time or a range of times in brackets.
pub(super) fn after_bracketed(text: &str) -> Option<&str> {
    let inside = text.strip_prefix(['[', '('])?.trim_start();
    let dashed = |rest| after_clock(str::strip_prefix(str::trim_start(rest), ['-', '–'])?.trim_start());
    let rest = after_range(inside).or_else(|| after_clock(inside).map(|it| dashed(it.0).unwrap_or(it).0))?;
    rest.trim_start().strip_prefix([']', ')'])
}
