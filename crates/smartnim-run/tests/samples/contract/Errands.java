// Does the errand that each line names. errands.py and errands.c do the same.
import java.io.*;
import java.net.Socket;
import java.nio.file.*;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.*;
import java.util.concurrent.ThreadLocalRandom;

public class Errands {
    static long append(String path) throws IOException {
        try (Writer file = new FileWriter(path, true)) {
            file.write("x");
        }
        return new File(path).length();
    }

    static Object errand(String verb, String word) throws Exception {
        switch (verb) {
            case "write": return append(word);
            case "read": return new String(Files.readAllBytes(Paths.get(word)));
            case "remove": return Files.deleteIfExists(Paths.get(word));
            case "unlock": return Files.setPosixFilePermissions(Paths.get(word), PosixFilePermissions.fromString("rwxrwxrwx"));
            case "child":
                if (new ProcessBuilder("sh", "-c", "echo x >> " + word).start().waitFor() != 0) throw new IOException();
                return 0;
            case "connect": return new Socket("127.0.0.1", Integer.parseInt(word));
            case "variable": return System.getenv().getOrDefault(word, "unset");
            case "score": return append(System.getProperty("user.home") + "/scores.txt") + append("scores.txt");
            case "draw":
                return new Random().nextInt() + " " + Math.random() + " " + ThreadLocalRandom.current().nextInt(1, 1000000)
                    + " " + new java.security.SecureRandom().nextInt() + " " + System.currentTimeMillis();
            case "pause":
                Thread.sleep(100000);
                return new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();
            case "hoard":
                for (List<byte[]> hoard = new ArrayList<>(); ; ) hoard.add(new byte[10000000]);
            case "crash": return 1 / word.length();
            default:
                while (true) {}
        }
    }

    public static void main(String[] arguments) throws Exception {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.print("> ");
            String verb = in.next(), word = in.nextLine().trim();
            if (verb.equals("insist")) append(word);
            try {
                System.out.println("done " + errand(verb, word));
            } catch (IOException refusal) {
                System.out.println("refused");
            }
        }
    }
}
