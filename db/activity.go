package db

import (
	"context"

	"zarsiztavla/db/internal/query"
	"zarsiztavla/db/model"
	"zarsiztavla/engine/game"
)

// Activity counts the members, and what happened on each of so many days up to today.
func (d *DB) Activity(ctx context.Context, days int) (model.Activity, error) {
	members, err := d.core.Reader.CountMembers(ctx)
	if err != nil {
		return model.Activity{}, err
	}
	activity := model.Activity{Members: int(members)}
	today := d.core.Now().UTC().Truncate(game.Day)
	for ago := days - 1; ago >= 0; ago-- {
		start := today.AddDate(0, 0, -ago)
		row, err := d.core.Reader.ActivityBetween(ctx, query.ActivityBetweenParams{
			Since: start.UnixMilli(), Until: start.Add(game.Day).UnixMilli(),
		})
		if err != nil {
			return model.Activity{}, err
		}
		activity.Days = append(activity.Days, model.DayOfActivity{
			Start: start, Games: int(row.Games), Players: int(row.Players), Joined: int(row.Joined),
		})
	}
	return activity, nil
}
