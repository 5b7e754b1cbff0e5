-- +goose Up

-- About when someone last looked for a review that was not done, or 0.
ALTER TABLE reviews ADD COLUMN opened_at INTEGER NOT NULL DEFAULT 0;
CREATE INDEX reviews_opened ON reviews (opened_at) WHERE queued_at > 0;
