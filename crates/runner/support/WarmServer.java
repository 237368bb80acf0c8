package upsolve;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.locks.LockSupport;

/**
 * Runs a program once for each byte on the channel, in one JVM. Its arguments are the folder of the classes and the
 * main class. An instance is one run: it loads the classes anew, so no static field survives.
 *
 * <p>Whatever it cannot undo, such as a thread that goes on, ends the server. The caller then starts a fresh process.
 * It is a single class, so that it is a single file to keep, and it is Java 8.
 */
public final class WarmServer extends ClassLoader implements Runnable {
    private static final int CHANNEL = 198;
    private static final int CROWDED_DESCRIPTOR = 64;
    private static final long UNWINDING_MILLISECONDS = 200;
    private static final FileDescriptor[] STANDARD = {FileDescriptor.in, FileDescriptor.out, FileDescriptor.err};
    private static final Locale LOCALE = Locale.getDefault();
    private static final ThreadGroup THREADS = new ThreadGroup("main");
    private static final Thread SERVER = Thread.currentThread();
    private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();
    private static final Map<String, Field> FIELDS = new ConcurrentHashMap<>();

    private static String folder;
    private static String mainClass;
    private static volatile WarmServer current;

    private final CountDownLatch harvested = new CountDownLatch(1);
    private volatile int exitCode;
    private volatile boolean hasExited;
    private volatile boolean hasReturned;

    private WarmServer() {
        super(getSystemClassLoader().getParent());
    }

    public static void main(String[] arguments) {
        folder = arguments[0];
        mainClass = arguments[1];
        try {
            serve();
        } catch (IOException | ReflectiveOperationException | InterruptedException failure) {
            failure.printStackTrace();
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }

    private static void serve() throws IOException, ReflectiveOperationException, InterruptedException {
        FileDescriptor channel = new FileDescriptor();
        field("fd").setInt(channel, CHANNEL);
        try (FileInputStream requests = new FileInputStream(channel);
                FileOutputStream replies = new FileOutputStream(channel)) {
            while (requests.read() >= 0 && (current == null || current.unwind())) {
                closeForgottenFiles();
                renewStreams();
                Locale.setDefault(LOCALE);
                Thread.setDefaultUncaughtExceptionHandler(null);
                current = new WarmServer();
                // A status as `wait` gives it. The time and the memory are left to the caller's samples.
                long status = (current.runToEnd() & 0xff) << 8;
                replies.write(ByteBuffer.allocate(24).order(ByteOrder.nativeOrder()).putLong(status).array());
            }
        }
    }

    private static Field field(String name) throws NoSuchFieldException {
        if (!FIELDS.containsKey(name)) {
            Field field = FileDescriptor.class.getDeclaredField(name);
            field.setAccessible(true);
            FIELDS.put(name, field);
        }
        return FIELDS.get(name);
    }

    private static void renewStreams() throws IOException, ReflectiveOperationException {
        for (int number = 0; number < STANDARD.length; number++) {
            field("fd").setInt(STANDARD[number], number);
            // One that counts as closed already is not really closed along with a stream.
            field("closed").setBoolean(STANDARD[number], true);
            field("parent").set(STANDARD[number], null);
            field("otherParents").set(STANDARD[number], null);
        }
        System.setIn(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
        System.setOut(printing(FileDescriptor.out));
        System.setErr(printing(FileDescriptor.err));
    }

    private static PrintStream printing(FileDescriptor descriptor) throws IOException {
        return new PrintStream(new BufferedOutputStream(new FileOutputStream(descriptor), 128), true, "UTF-8");
    }

    /** Only the collector closes what a program has left open. */
    private static void closeForgottenFiles() throws IOException, ReflectiveOperationException {
        try (FileInputStream probe = new FileInputStream("/dev/null")) {
            if (field("fd").getInt(probe.getFD()) >= CROWDED_DESCRIPTOR) {
                System.gc();
            }
        }
    }

    private int runToEnd() throws InterruptedException {
        Thread main = new Thread(THREADS, this, "main");
        main.setContextClassLoader(this);
        main.start();
        while (!hasExited && !hasReturned) {
            LockSupport.park();
        }
        for (Thread alive = anyAlive(false); alive != null && !hasExited; alive = anyAlive(false)) {
            alive.join(1);
        }
        return exitCode;
    }

    private static Thread anyAlive(boolean countsDaemons) {
        Thread[] threads = new Thread[THREADS.activeCount() + 1];
        for (int left = THREADS.enumerate(threads); left > 0; left--) {
            if (countsDaemons || !threads[left - 1].isDaemon()) {
                return threads[left - 1];
            }
        }
        return null;
    }

    /** Lets the threads that have called `exit` end, and returns whether none of the run's is left. */
    private boolean unwind() throws InterruptedException {
        harvested.countDown();
        for (Thread alive = anyAlive(true); alive != null; alive = anyAlive(true)) {
            alive.join(UNWINDING_MILLISECONDS);
            if (alive.isAlive()) {
                return false;
            }
        }
        return true;
    }

    @Override
    public void run() {
        try {
            Method main = loadClass(mainClass).getMethod("main", String[].class);
            if (!Modifier.isStatic(main.getModifiers())) {
                throw new NoSuchMethodException();
            }
            main.setAccessible(true);
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException wrapped) {
            die(wrapped.getCause());
        } catch (ReflectiveOperationException unusual) {
            Runtime.getRuntime().halt(0);
        } catch (Error inInitialiser) {
            die(inInitialiser);
        } finally {
            hasReturned = true;
            LockSupport.unpark(SERVER);
        }
    }

    private void die(Throwable cause) {
        if (!hasExited) {
            exitCode = 1;
            Thread.currentThread().getUncaughtExceptionHandler().uncaughtException(Thread.currentThread(), cause);
        }
    }

    /** Stands in for `System.exit`. No `finally` block may run until the caller has taken the run's results. */
    public static void exit(int code) throws ReflectiveOperationException, InterruptedException {
        WarmServer run = current;
        synchronized (run.harvested) {
            if (!run.hasExited) {
                for (FileDescriptor descriptor : STANDARD) {
                    field("fd").setInt(descriptor, -1);
                }
                run.exitCode = code;
                run.hasExited = true;
            }
        }
        LockSupport.unpark(SERVER);
        run.harvested.await();
        throw new Error("exit");
    }

    /** The program's own classes come first, since asking the JDK for them in vain is slow. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (name.equals(WarmServer.class.getName())) {
            return WarmServer.class;
        }
        byte[] code = CLASSES.computeIfAbsent(name, WarmServer::read);
        if (code.length == 0) {
            return super.loadClass(name, resolve);
        }
        synchronized (getClassLoadingLock(name)) {
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }

    /** It is empty for a class that is not the program's. */
    private static byte[] read(String name) {
        try {
            return withOwnExit(Files.readAllBytes(Paths.get(folder, name.replace('.', '/') + ".class")));
        } catch (IOException absent) {
            return new byte[0];
        }
    }

    /** Points the constant pool's references to `System.exit` at this class. See section 4.4 of the JVM's specification. */
    private static byte[] withOwnExit(byte[] code) throws IOException {
        final int textTag = 1, longTag = 5, doubleTag = 6, classTag = 7, methodTag = 10, countOffset = 8;
        final int[] sizes = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
        ByteBuffer file = ByteBuffer.wrap(code);
        int count = file.getChar(countOffset), end = countOffset + 2;
        int[] offsets = new int[count];
        Map<Integer, String> texts = new HashMap<>();
        for (int index = 1; index < count; index++) {
            int tag = code[end];
            offsets[index] = end + 1;
            end += 1 + sizes[tag];
            if (tag == textTag) {
                int length = file.getChar(offsets[index]);
                texts.put(index, new String(code, end, length, StandardCharsets.UTF_8));
                end += length;
            } else if (tag == longTag || tag == doubleTag) {
                index++;
            }
        }
        for (int offset : offsets) {
            if (offset > 0 && code[offset - 1] == methodTag) {
                String owner = texts.get((int) file.getChar(offsets[file.getChar(offset)]));
                String name = texts.get((int) file.getChar(offsets[file.getChar(offset + 2)]));
                if (owner.equals("java/lang/System") && name.equals("exit")) {
                    file.putChar(offset, (char) (count + 1));
                }
            }
        }
        file.putChar(countOffset, (char) (count + 2));
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream patched = new DataOutputStream(bytes);
        patched.write(code, 0, end);
        patched.writeByte(textTag);
        patched.writeUTF(WarmServer.class.getName().replace('.', '/'));
        patched.writeByte(classTag);
        patched.writeShort(count);
        patched.write(code, end, code.length - end);
        return bytes.toByteArray();
    }
}
