package lab;

class Pile {
    int size;

    int limit() {
        return Math.max(1, size / 2);
    }

    int bestTake() {
        int take = size - (Integer.highestOneBit(size) - 1);
        return take <= size / 2 ? take : 1 + (int) (Math.random() * limit());
    }
}
