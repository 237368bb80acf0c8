/** Which edit this run is to make. It follows the program's own text, so it has no imports. */
final class UpsolveChoice {
    private static final int CHOSEN;
    private static final long DEADLINE;
    private static int calls;

    static {
        byte[] bytes = new byte[64];
        try (java.io.InputStream file = new java.io.FileInputStream("upsolve-choice")) {
            java.lang.String[] words = new java.lang.String(bytes, 0, file.read(bytes)).split(" ");
            CHOSEN = java.lang.Integer.parseInt(words[0]);
            DEADLINE = java.lang.System.nanoTime() + 1000000 * java.lang.Long.parseLong(words[1]);
        } catch (java.io.IOException failure) {
            throw new java.io.UncheckedIOException(failure);
        }
    }

    private UpsolveChoice() {}

    /** Whether its number is from {@code first} to {@code last}. It ends a run whose time is up. */
    static boolean is(int first, int last) {
        if (++calls % 256 == 0 && java.lang.System.nanoTime() > DEADLINE) {
            java.lang.System.exit(1);
        }
        return first <= CHOSEN && CHOSEN <= last;
    }
}
