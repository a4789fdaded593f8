//! Makes assets/demo.gif and assets/screenshot.png again: `cargo run --release --example record`.
//!
//! It runs the real program in a pseudo-terminal, presses keys, and paints what the terminal shows.

#[cfg(unix)]
#[path = "../tests/terminal/pty.rs"]
mod pty;

#[cfg(not(unix))]
fn main() {
    eprintln!("recording needs a Unix terminal");
}

#[cfg(unix)]
fn main() -> anyhow::Result<std::process::ExitCode> {
    // This one executable is both the recorder and, when so told, the program.
    if std::env::var_os("MAZE_TUI_RECORDED").is_some() {
        return Ok(maze_tui::cli::main());
    }
    recorder::record().map(|()| std::process::ExitCode::SUCCESS)
}

#[cfg(unix)]
mod recorder {
    use std::path::Path;
    use std::time::Duration;

    use ab_glyph::{Font, FontRef, point};
    use image::{Rgba, RgbaImage};

    use crate::pty::Pty;

    const SIZE: (u16, u16) = (100, 28);
    /// The pixels of a character.
    const WIDTH: u32 = 9;
    const HEIGHT: u32 = 18;
    const HUNDREDTHS_A_FRAME: u16 = 10;

    /// Keys, and the frames to record after them. `None` takes the screenshot.
    const SCRIPT: &[(Option<&str>, usize)] = &[
        (Some("+ "), 36),
        (Some(" "), 38),
        (Some("g57\r"), 1),
        (None, 0),
        // The mouse drags along the timeline.
        (Some("\x1b[<0;20;27M"), 4),
        (Some("\x1b[<32;35;27M"), 4),
        (Some("\x1b[<32;50;27M"), 4),
        (Some("\x1b[<32;65;27M"), 4),
        (Some("\x1b[<32;82;27M\x1b[<0;82;27m"), 12),
        (Some(":"), 10),
        (Some("python"), 10),
        (Some("\rg57\r"), 22),
        (Some(":pseudo\r"), 1),
        (Some("eg4,4\r"), 10),
        (Some(" "), 18),
        (Some("uMjj\r :compare bfs\r"), 1),
        (Some("a "), 100),
        (Some("Mjjjjj\r"), 20),
        (Some("g#394680026626\r"), 20),
        (Some("m"), 24),
    ];

    pub fn record() -> anyhow::Result<()> {
        let (root, program) = (Path::new(env!("CARGO_MANIFEST_DIR")), std::env::current_exe()?);
        // The edits that it makes must not be offered to the user later.
        let state = tempfile::tempdir()?;
        let (state, program) = (format!("XDG_STATE_HOME={}", state.path().display()), program.to_string_lossy());
        let command =
            ["env", "MAZE_TUI_RECORDED=1", &state, &program, "mazes/all-paths.txt", "--paused", "--theme=dark"];
        let (mut pty, mut screens) = (Pty::spawn(root, &command, SIZE), Vec::new());
        pty.wait_for("408 steps");
        for &(keys, frames) in SCRIPT {
            match keys {
                Some(keys) => _ = pty.send(keys),
                None => paint(&screens.pop().expect("a frame before it")).save(root.join("assets/screenshot.png"))?,
            }
            screens.extend((0..frames).map(|_| {
                pty.drain(Duration::from_millis(10 * u64::from(HUNDREDTHS_A_FRAME)));
                pty.screen().clone()
            }));
        }
        pty.send("q").finish();

        let mut before = RgbaImage::new(WIDTH * u32::from(SIZE.0), HEIGHT * u32::from(SIZE.1));
        let (width, height) = (before.width() as u16, before.height() as u16);
        let mut gif = gif::Encoder::new(std::fs::File::create(root.join("assets/demo.gif"))?, width, height, &[])?;
        gif.set_repeat(gif::Repeat::Infinite)?;
        for still in screens.chunk_by(|a, b| a.contents_formatted() == b.contents_formatted()) {
            let mut changes = paint(&still[0]);
            for (now, old) in changes.pixels_mut().zip(before.pixels_mut()) {
                if std::mem::replace(old, *now) == *now {
                    *now = Rgba([0; 4]);
                }
            }
            let frame = gif::Frame::from_rgba_speed(width, height, &mut changes, 1);
            let delay = HUNDREDTHS_A_FRAME * still.len() as u16;
            gif.write_frame(&gif::Frame { delay, dispose: gif::DisposalMethod::Keep, ..frame })?;
        }
        Ok(())
    }

    fn rgb(colour: vt100::Color, default: u8) -> [u8; 3] {
        match colour {
            vt100::Color::Default => [default; 3],
            vt100::Color::Rgb(red, green, blue) => [red, green, blue],
            vt100::Color::Idx(index) => {
                let anstyle::RgbColor(red, green, blue) = termprofile::ansi256_to_rgb(index.into());
                [red, green, blue]
            }
        }
    }

    fn paint(screen: &vt100::Screen) -> RgbaImage {
        let faces = [dejavu::sans_mono::regular(), dejavu::sans_mono::bold()]
            .map(|bytes| FontRef::try_from_slice(bytes).unwrap());
        let mut image = RgbaImage::new(WIDTH * u32::from(SIZE.0), HEIGHT * u32::from(SIZE.1));
        for (row, col) in (0..SIZE.1).flat_map(|row| (0..SIZE.0).map(move |col| (row, col))) {
            let cell = screen.cell(row, col).unwrap();
            let mut colours = [rgb(cell.bgcolor(), 0x12), rgb(cell.fgcolor(), 0xd8)];
            colours.rotate_left(usize::from(cell.inverse()));
            // Few shades of ink keep each frame within a GIF's 256 colours.
            let mut put = |x: u32, y: u32, ink: f32| {
                let ink = (ink.min(1.0) * 4.0).round() / 4.0;
                let [red, green, blue] = [0, 1, 2]
                    .map(|at| (f32::from(colours[0][at]) * (1.0 - ink) + f32::from(colours[1][at]) * ink) as u8);
                if x < WIDTH && y < HEIGHT {
                    image.put_pixel(
                        u32::from(col) * WIDTH + x,
                        u32::from(row) * HEIGHT + y,
                        Rgba([red, green, blue, 255]),
                    );
                }
            };
            // Terminals draw a half block edge to edge, where a font would leave gaps.
            let letter = cell.contents().chars().next().unwrap_or(' ');
            let half = ['▀', '▄'].iter().position(|&block| block == letter);
            for (x, y) in (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y))) {
                put(x, y, f32::from(half == Some(usize::from(y >= HEIGHT / 2))));
            }
            let face = &faces[usize::from(cell.bold())];
            let glyph = face.glyph_id(letter).with_scale_and_position(17.4, point(0.0, 14.0));
            if let Some(outline) = face.outline_glyph(glyph).filter(|_| half.is_none()) {
                let corner = outline.px_bounds().min;
                outline.draw(|x, y, ink| {
                    put(x.wrapping_add_signed(corner.x as i32), y.wrapping_add_signed(corner.y as i32), ink)
                });
            }
        }
        image
    }
}
