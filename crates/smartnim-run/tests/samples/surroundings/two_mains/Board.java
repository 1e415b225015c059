/** A class that the game needs, with a `main` of its own for trying it out. */
class Board {
    static int size;

    public static void main(String[] arguments) {
        System.out.println(size);
    }
}
