//! The tokenizers' fast path: finding words and lower-casing them without a branch for each letter.

use super::Span;
use super::lexicon::PACKED_BYTES;

/// Each maximal run of bytes that are ASCII letters, digits or not ASCII at all.
pub(super) fn runs(bytes: &[u8]) -> Vec<Span> {
    let mut runs: Vec<Span> = Vec::with_capacity(bytes.len() / 4 + 1);
    let mut open_run = None;
    for (number, block) in bytes.chunks(64).enumerate() {
        let inside = run_mask(block);
        let follows_inside = inside << 1 | u64::from(open_run.is_some());
        let (mut starts, mut ends) = (inside & !follows_inside, !inside & follows_inside);
        let take_lowest = |bits: &mut u64| {
            let at = number * 64 + bits.trailing_zeros() as usize;
            *bits &= bits.wrapping_sub(1);
            at
        };
        if let Some(start) = open_run.take_if(|_| ends != 0) {
            runs.push(Span::new(start, take_lowest(&mut ends)));
        }
        runs.extend(
            (0..ends.count_ones()).map(|_| Span::new(take_lowest(&mut starts), take_lowest(&mut ends))),
        );
        if starts != 0 {
            open_run = Some(take_lowest(&mut starts));
        }
    }
    runs.extend(open_run.map(|start| Span::new(start, bytes.len())));
    runs
}

/// Bit i says whether byte i belongs to a run.
fn run_mask(block: &[u8]) -> u64 {
    // A fixed length lets the compiler use vector instructions.
    let mut flags: [u8; 64] = block.try_into().unwrap_or_else(|_| padded(block));
    for flag in &mut flags {
        let byte = *flag;
        let (letter, digit) = ((byte | 0x20).wrapping_sub(b'a') < 26, byte.wrapping_sub(b'0') < 10);
        *flag = u8::from(letter | digit | (byte >= 0x80));
    }
    flags.as_chunks().0.iter().rev().fold(0, |mask, &eight| {
        // The multiplication gathers the low bits of eight bytes in the top byte.
        mask << 8 | u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}

/// A run of up to 16 ASCII bytes as one integer, in lower case. `None` for any other run.
#[inline(always)]
pub(super) fn short_ascii(bytes: &[u8], run: Span) -> Option<u128> {
    const EACH_BYTE: u128 = u128::MAX / 0xff;
    /// Masks by length: WebAssembly has no 128-bit shift.
    static FIRST_BYTES: [u128; PACKED_BYTES + 1] = {
        let (mut masks, mut length) = ([0; PACKED_BYTES + 1], 1);
        while length <= PACKED_BYTES {
            masks[length] = masks[length - 1] << 8 | 0xff;
            length += 1;
        }
        masks
    };
    let rest = &bytes[run.range().start..];
    let window = rest.first_chunk().copied().unwrap_or_else(|| padded(rest));
    // Bit 0x20 lower-cases a letter, and digits have it already.
    let lower = (u128::from_le_bytes(window) | (EACH_BYTE * 0x20)) & FIRST_BYTES.get(run.range().len())?;
    (lower & (EACH_BYTE * 0x80) == 0).then_some(lower)
}

/// At most N bytes, filled up with zeros.
fn padded<const N: usize>(bytes: &[u8]) -> [u8; N] {
    let mut padded = [0; N];
    padded[..bytes.len()].copy_from_slice(bytes);
    padded
}
