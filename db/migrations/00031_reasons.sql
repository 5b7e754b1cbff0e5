-- +goose Up

-- What follows a reviewed turn and why it was wrong, once someone has wanted to know. ply counts the turns before it.
CREATE TABLE explanations (
    review_id TEXT NOT NULL REFERENCES reviews (id) ON DELETE CASCADE,
    ply       INTEGER NOT NULL,
    -- A review.Explanation, as JSON.
    body      TEXT NOT NULL,
    PRIMARY KEY (review_id, ply)
) STRICT, WITHOUT ROWID;

-- The verdicts so far cannot tell turns apart in a lopsided game. Each review is done again when it is next opened.
UPDATE reviews SET earlier = verdicts, wanted = 0 WHERE queued_at = 0 AND verdicts <> '';
UPDATE reviews SET verdicts = '';
