/** Misère, gravity, vanishing and ultimate: a presenter each, with the rule's words, drawing and reasons. Internal. */
package tictactoe.features.twists;
