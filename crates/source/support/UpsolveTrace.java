/**
 * Writes the log that {@code trace/log.rs} reads. It follows the program's own text, so it has no imports, and it names
 * in full the classes that a program may have its own of.
 */
final class UpsolveTrace {
    private static final int STEPS_OF_A_DOT = 128;
    private static final int WORDS = 1024;
    private static final int LETTERS = 200;
    private static final java.io.OutputStream LOG;
    private static final java.nio.channels.FileChannel OUTPUT;
    private static final long FIRST_STEPS;
    private static final long LAST_STEPS_FROM;
    private static final long DEADLINE;
    private static final boolean IS_TIMED;
    private static final java.util.BitSet REACHED = new java.util.BitSet();
    private static final StringBuilder RECORD = new StringBuilder();

    private static long looks;
    private static long steps;
    private static long printed;
    private static long clockRead = milliseconds();
    private static int current;
    private static int wordsLeft;
    private static boolean isRecording;
    private static boolean isOver;

    static {
        byte[] bytes = new byte[128];
        try (java.io.InputStream file = new java.io.FileInputStream("upsolve-watching")) {
            String[] words = new String(bytes, 0, file.read(bytes)).split(" ");
            FIRST_STEPS = Long.parseLong(words[0]);
            LAST_STEPS_FROM = Long.parseLong(words[1]);
            looks = Long.parseLong(words[2]);
            IS_TIMED = words[3].equals("1");
            DEADLINE = milliseconds() + Long.parseLong(words[4]);
            LOG = new java.io.FileOutputStream("upsolve-log");
            OUTPUT = looks > 0 ? new java.io.FileOutputStream(java.io.FileDescriptor.out).getChannel() : null;
        } catch (java.io.IOException failure) {
            throw new java.io.UncheckedIOException(failure);
        }
    }

    private UpsolveTrace() {}

    static void done(boolean probe) {}

    static boolean step(int line, long site, int mayPrint) {
        if (isOver) {
            return true;
        }
        moveTo(line);
        if (mayPrint != 0) {
            lookAtOutput(0);
        }
        if (!REACHED.get(line)) {
            REACHED.set(line);
            record('r', line, 0);
        }
        if (steps == LAST_STEPS_FROM) {
            record('g', 0, 0);
        }
        isRecording = steps < FIRST_STEPS || steps >= LAST_STEPS_FROM;
        if (isRecording) {
            record('s', line, site);
        }
        if (++steps % STEPS_OF_A_DOT == 0) {
            isOver = milliseconds() > DEADLINE;
            isRecording &= !isOver;
            write(isOver ? "x\n" : ".\n");
        }
        return true;
    }

    static boolean end(int line, long site, int mayPrint) {
        if (isOver) {
            return true;
        }
        moveTo(line);
        if (mayPrint != 0) {
            lookAtOutput(line);
        }
        if (isRecording) {
            record('e', line, site);
        }
        return true;
    }

    static boolean flush(Object writer) {
        try {
            if (looks > 0 && writer instanceof java.io.Flushable) {
                ((java.io.Flushable) writer).flush();
            }
        } catch (java.io.IOException closed) {
            // The statement has closed it, which flushed it.
        }
        return true;
    }

    static synchronized boolean value(char tag, String name, Object value) {
        if (isRecording) {
            RECORD.setLength(0);
            RECORD.append(tag).append('\t').append(name);
            wordsLeft = WORDS;
            show(value, 1);
            write(RECORD.append('\n').toString());
        }
        return true;
    }

    private static long milliseconds() {
        return System.nanoTime() / 1000000;
    }

    private static void moveTo(int line) {
        long now = IS_TIMED ? milliseconds() : clockRead;
        if (now > clockRead) {
            record('t', current, now - clockRead);
        }
        clockRead = now;
        current = line;
    }

    /** Whatever has been printed since the last look is that line's. */
    private static void lookAtOutput(int line) {
        if (looks-- <= 0) {
            return;
        }
        System.out.flush();
        try {
            long size = OUTPUT.size();
            if (size > printed) {
                printed = size;
                record('o', line, size);
            }
        } catch (java.io.IOException closed) {
            looks = 0;
        }
    }

    private static void record(char tag, int line, long number) {
        write(new StringBuilder().append(tag).append('\t').append(line).append('\t').append(number).append('\n').toString());
    }

    private static void write(String text) {
        try {
            LOG.write(text.getBytes(java.nio.charset.StandardCharsets.UTF_8));
        } catch (java.io.IOException failure) {
            isOver = true;
        }
    }

    private static void word(Object word) {
        wordsLeft--;
        RECORD.append('\t').append(word);
    }

    /** No method of the program's own is called, since that could change the run. */
    private static void show(Object value, int depth) {
        if (value == null) {
            word("null");
        } else if (value.getClass().getClassLoader() != null && !value.getClass().isArray()) {
            showFields(value, depth);
        } else if (value instanceof CharSequence || value instanceof char[]) {
            quote('"', value instanceof char[] ? java.nio.CharBuffer.wrap((char[]) value) : (CharSequence) value);
        } else if (value instanceof Character) {
            quote('\'', value.toString());
        } else if (value instanceof Number || value instanceof Boolean) {
            String digits = value.toString();
            word(digits.length() > LETTERS ? digits.substring(0, LETTERS) + "\u2026" : digits);
        } else if (value.getClass().isArray()) {
            word("[");
            for (int at = 0; at < java.lang.reflect.Array.getLength(value) && hasRoom(at, depth); at++) {
                show(java.lang.reflect.Array.get(value, at), depth + 1);
            }
            word("]");
        } else if (value instanceof java.util.Map) {
            showItems("<", ((java.util.Map<?, ?>) value).entrySet(), depth);
        } else if (value instanceof java.util.Collection) {
            showItems(value instanceof java.util.Set ? "{" : "[", (java.util.Collection<?>) value, depth);
        } else {
            word("?");
        }
    }

    private static void showItems(String bracket, java.util.Collection<?> items, int depth) {
        int shown = 0;
        word(bracket);
        for (Object item : items) {
            if (!hasRoom(shown++, depth)) {
                break;
            }
            if (bracket.equals("<")) {
                show(((java.util.Map.Entry<?, ?>) item).getKey(), depth + 1);
                show(((java.util.Map.Entry<?, ?>) item).getValue(), depth + 1);
            } else {
                show(item, depth + 1);
            }
        }
        word("]");
    }

    private static void showFields(Object value, int depth) {
        java.lang.reflect.Field[] fields = value.getClass().getDeclaredFields();
        for (java.lang.reflect.Field field : fields) {
            // A fast reader or writer is all buffers.
            if (java.io.Closeable.class.isAssignableFrom(field.getType())) {
                word("?");
                return;
            }
        }
        int shown = 0;
        word("<");
        for (java.lang.reflect.Field field : fields) {
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) {
                continue;
            }
            if (!hasRoom(shown++, depth)) {
                break;
            }
            word(field.getName());
            try {
                field.setAccessible(true);
                show(field.get(value), depth + 1);
            } catch (IllegalAccessException closed) {
                word("?");
            }
        }
        word("]");
    }

    /** Whether an open group has room for another item. If not, it says that some are left out. */
    private static boolean hasRoom(int shown, int depth) {
        int most = depth == 1 ? 256 : depth == 2 ? 32 : depth < 6 ? 8 : 0;
        if (shown < most && wordsLeft > 0) {
            return true;
        }
        word("~");
        return false;
    }

    private static void quote(char quote, CharSequence text) {
        word(quote);
        for (int at = 0; at < text.length() && at < LETTERS; at++) {
            char letter = text.charAt(at);
            RECORD.append(letter < ' ' ? "\\" + (int) letter : letter);
        }
        RECORD.append(quote).append(text.length() > LETTERS ? "\u2026" : "");
        wordsLeft -= java.lang.Math.min(text.length(), LETTERS) / 4;
    }
}
