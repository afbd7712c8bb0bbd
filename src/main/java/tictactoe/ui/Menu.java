package tictactoe.ui;

import java.util.List;

/**
 * A list to choose from. The choice comes back as a line that holds the item's number, from 1.
 *
 * @param selected the index of the item on which the live board starts, from 0
 */
public record Menu(String title, List<String> items, int selected) {}
