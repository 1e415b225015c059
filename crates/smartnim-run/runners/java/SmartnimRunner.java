import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.security.SecureRandom;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;

/**
 * Plays many games of one compiled program in one JVM, for `smartnim check`.
 *
 * <p>Usage: java SmartnimRunner CLASS_FOLDER MAIN_CLASS. The orders on standard input and the signals
 * on standard output are described in src/game.rs. On a terminal it plays one game, with the
 * JVM's own streams. It works with Java 8 and later.
 */
public final class SmartnimRunner {
    /** A program that sleeps this often without reading is waiting for ever. */
    private static final int MOST_SLEEPS = 20000;
    /** A program may catch the error that ends its game, but not this often. */
    private static final int MOST_ESCAPES = 50;

    private static final Map<String, byte[]> CLASSES = new HashMap<>();
    private static final Keyboard KEYBOARD = new Keyboard();
    private static final Thread MAIN_THREAD = Thread.currentThread();
    /** Set on a terminal. */
    static final String ONLY_SEED = System.getenv("SMARTNIM_SEED");
    private static BufferedReader orders;
    private static PrintStream screen;
    private static Random draws;
    private static long clock;
    private static int sleeps;
    private static int escapes;

    public static void main(String[] arguments) throws Exception {
        orders = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        screen = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), true, "UTF-8") {
            @Override
            public void close() {}
        };
        // Java takes these from the system's list of users, not from the environment.
        System.setProperty("user.home", System.getenv("HOME"));
        System.setProperty("java.io.tmpdir", System.getenv("TMPDIR"));
        if (ONLY_SEED != null) {
            if (!play(ONLY_SEED, arguments)) {
                Runtime.getRuntime().halt(1);
            }
            return;
        }
        signal('D');
        for (String order; (order = orders.readLine()) != null; ) {
            KEYBOARD.open();
            System.setIn(KEYBOARD);
            System.setOut(screen);
            System.setErr(screen);
            int threads = Thread.activeCount();
            boolean hasEnded = play(order.substring(1), arguments);
            if (Thread.activeCount() > threads) {
                retire(hasEnded);
            }
            signal('D');
        }
        Runtime.getRuntime().halt(0);
    }

    /** Tells whether `main` returned. A new class loader gives every game fresh static fields. */
    private static boolean play(String seed, String[] arguments) {
        draws = new Random(Long.parseUnsignedLong(seed));
        clock = 1700000000000L + 1000L * draws.nextInt(100000000);
        sleeps = escapes = 0;
        try {
            start(Class.forName(arguments[1], true, new Loader(Paths.get(arguments[0]))));
            return true;
        } catch (Throwable thrown) {
            boolean isWrapped = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
            if (escapes == 0) {
                report(isWrapped ? thrown.getCause() : thrown);
            }
            return false;
        }
    }

    /** Since Java 25, `main` need be neither static nor take arguments. */
    private static void start(Class<?> program) throws ReflectiveOperationException {
        Method main;
        try {
            main = program.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException missing) {
            main = program.getDeclaredMethod("main");
        }
        main.setAccessible(true);
        Object instance = null;
        if (!Modifier.isStatic(main.getModifiers())) {
            Constructor<?> constructor = program.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        main.invoke(instance, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
    }

    /** The program has started threads, which may still be playing; no other game can follow. */
    private static void retire(boolean hasEnded) throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount()];
        for (Thread thread : Arrays.copyOf(threads, Thread.enumerate(threads))) {
            if (thread != Thread.currentThread() && !thread.isDaemon() && hasEnded && escapes == 0) {
                thread.join();
            }
        }
        signal('R');
        Runtime.getRuntime().halt(0);
    }

    private static void report(Throwable thrown) {
        // A program that turns a refusal into an exception of its own has still been refused.
        if (thrown.getCause() instanceof IOException) {
            thrown = thrown.getCause();
        }
        System.out.flush();
        signal('X');
        screen.println("Exception in thread \"main\" " + thrown);
        int shown = 0;
        StackTraceElement[] calls = thrown.getStackTrace();
        for (StackTraceElement call : calls) {
            if ((CLASSES.get(call.getClassName()) != null || call == calls[0]) && shown++ < 4) {
                screen.println("\tat " + call);
            }
        }
    }

    private static void signal(char letter) {
        screen.write(new byte[] {0, 'n', 'i', 'm', (byte) letter}, 0, 5);
    }

    /** Unwinds the program. It is an Error, which `catch (Exception e)` lets through. */
    private static Error leave() {
        if (++escapes > MOST_ESCAPES) {
            Runtime.getRuntime().halt(0);
        }
        return new Error("The game has ended.");
    }

    // The program's classes call the methods below in place of the library's.

    public static void exit(int status) {
        if (ONLY_SEED != null) {
            System.exit(status);
        }
        throw leave();
    }

    public static double random() {
        return draws.nextDouble();
    }

    public static Random newRandom() {
        return new Random(draws.nextLong());
    }

    public static SecureRandom newSecureRandom() throws Exception {
        SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
        random.setSeed(draws.nextLong());
        return random;
    }

    public static int nextInt(ThreadLocalRandom unseeded, int bound) {
        return draws.nextInt(bound);
    }

    public static int nextInt(ThreadLocalRandom unseeded, int origin, int bound) {
        return origin + draws.nextInt(bound - origin);
    }

    public static boolean nextBoolean(ThreadLocalRandom unseeded) {
        return draws.nextBoolean();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, draws);
    }

    /** Every look moves the clock on, so that a loop which waits for it ends. */
    public static long currentTimeMillis() {
        return ++clock;
    }

    public static long nanoTime() {
        return currentTimeMillis() * 1000003;
    }

    public static void sleep(long milliseconds) throws InterruptedException {
        clock += milliseconds;
        // Another thread may be counting down the player's time, which must not run out.
        if (Thread.currentThread() != MAIN_THREAD) {
            Thread.sleep(milliseconds);
        } else if (++sleeps > MOST_SLEEPS) {
            signal('S');
            Runtime.getRuntime().halt(0);
        }
    }

    public static void sleep(TimeUnit unit, long count) throws InterruptedException {
        sleep(unit.toMillis(count));
    }

    public static Process start(ProcessBuilder builder) throws IOException {
        return isForConsole(String.join(" ", builder.command())) ? new Finished() : builder.start();
    }

    public static Process exec(Runtime runtime, String command) throws IOException {
        return start(new ProcessBuilder(command.trim().split("\\s+")));
    }

    private static boolean isForConsole(String command) {
        return command.matches("(?i)(cmd(\\.exe)? /c )?(cls|clear|pause|color|title|chcp|mode)\\b.*");
    }

    /** Over pipes there is no console. This one is blank, since no call ever reaches it. */
    public static Console console() throws ReflectiveOperationException {
        Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        field.setAccessible(true);
        return (Console) field.getType().getMethod("allocateInstance", Class.class).invoke(field.get(null), Console.class);
    }

    public static String readLine(Console blank) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        int next;
        while ((next = KEYBOARD.read()) >= 0 && next != '\n') {
            line.write(next);
        }
        return next < 0 ? null : line.toString("UTF-8");
    }

    public static String readLine(Console blank, String format, Object[] values) throws IOException {
        return readLine(printf(blank, format, values));
    }

    public static Console printf(Console blank, String format, Object[] values) {
        screen.printf(format, values);
        return blank;
    }

    public static PrintWriter writer(Console blank) {
        return new PrintWriter(screen, true);
    }

    public static void flush(Console blank) {}

    /** A command that only tends the console, and was not run. */
    private static final class Finished extends Process {
        public OutputStream getOutputStream() { return new ByteArrayOutputStream(); }
        public InputStream getInputStream() { return new ByteArrayInputStream(new byte[0]); }
        public InputStream getErrorStream() { return getInputStream(); }
        public int waitFor() { return 0; }
        public int exitValue() { return 0; }
        public void destroy() {}
    }

    /** Hands over one line at a time, as a terminal does, and like it stays closed once closed. */
    private static final class Keyboard extends InputStream {
        private ByteBuffer line;
        private boolean closed;

        void open() {
            line = ByteBuffer.allocate(0);
            closed = false;
        }

        @Override
        public void close() {
            closed = true;
        }

        @Override
        public int available() {
            return line.remaining();
        }

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
        }

        @Override
        public int read(byte[] buffer, int offset, int length) throws IOException {
            if (escapes > 0) {
                throw leave();
            } else if (closed) {
                throw new IOException("Stream closed");
            } else if (!line.hasRemaining()) {
                sleeps = 0;
                signal('W');
                String order = orders.readLine();
                if (order == null || order.startsWith("Q")) {
                    throw leave();
                } else if (order.startsWith("E")) {
                    return -1;
                }
                line = ByteBuffer.wrap(order.substring(1).concat("\n").getBytes(StandardCharsets.UTF_8));
            }
            int count = Math.min(length, line.remaining());
            line.get(buffer, offset, count);
            return count;
        }
    }

    private static final class Loader extends ClassLoader {
        private final Path folder;

        Loader(Path folder) {
            super(SmartnimRunner.class.getClassLoader());
            this.folder = folder;
        }

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (!CLASSES.containsKey(name)) {
                Path file = folder.resolve(name.replace('.', '/').concat(".class"));
                try {
                    boolean isOwn = !name.startsWith("SmartnimR") && Files.exists(file);
                    CLASSES.put(name, isOwn ? new SmartnimRedirection(Files.readAllBytes(file)).apply() : null);
                } catch (IOException error) {
                    throw new ClassNotFoundException(name, error);
                }
            }
            byte[] code = CLASSES.get(name);
            if (code == null) {
                return getParent().loadClass(name);
            }
            Class<?> loaded = findLoadedClass(name);
            return loaded != null ? loaded : defineClass(name, code, 0, code.length);
        }
    }
}
