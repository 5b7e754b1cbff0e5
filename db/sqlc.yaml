version: "2"
sql:
  - engine: sqlite
    schema: migrations
    queries: queries
    gen:
      go:
        package: query
        out: internal/query
        emit_prepared_queries: true
        omit_unused_structs: true
        rename:
          game: GameColumns
          series_id: MatchID
          event_id: CompetitionID
          event_title: CompetitionTitle
          deed: Kind
          grounds: Reason
        overrides:
          - { column: players.id, go_type: zarsiztavla/db/account.ID }
          - { column: "*.player_id", go_type: zarsiztavla/db/account.ID }
          - { column: "*.challenger_id", go_type: zarsiztavla/db/account.ID }
          - { column: "*.other_id", go_type: zarsiztavla/db/account.ID }
          - { column: "*.name", go_type: zarsiztavla/db/account.Name }
          - { column: "*.challenger_name", go_type: zarsiztavla/db/account.Name }
          - { column: players.name_key, go_type: zarsiztavla/db/account.Key }
          - { column: players.skeleton, go_type: zarsiztavla/db/account.Skeleton }
          - { column: players.password_hash, go_type: zarsiztavla/db/account.PasswordHash }
          - { column: players.recovery_hash, go_type: zarsiztavla/db/account.RecoveryHash }
          - { column: "*.reason", go_type: zarsiztavla/engine/game.Reason }
          - { column: "*.standing", go_type: zarsiztavla/engine/game.SeatStatus }
          - { column: "*.seat", go_type: zarsiztavla/engine/game.Seat }
          - { column: "*.first_seat", go_type: zarsiztavla/engine/game.Seat }
          - { column: "*.winner_seat", go_type: zarsiztavla/engine/game.Seat }
          - { column: "*.giver_seat", go_type: zarsiztavla/engine/game.Seat }
          - { column: games.odds, go_type: zarsiztavla/engine.Odds }
          - { column: "*challenges.odds", go_type: zarsiztavla/engine.Odds }
          - { column: imports.odds, go_type: zarsiztavla/engine.Odds }
          - { column: "*games.public_id", go_type: zarsiztavla/engine/game.ID }
          - { column: "*.rev", go_type: { type: int } }
          - { column: "*.ply", go_type: { type: int } }
          - { column: "*.unread", go_type: { type: bool } }
          - { column: "*.repeated", go_type: { type: bool } }
          - { column: "*.*_open", go_type: { type: bool } }
          - { column: "*.next_*", go_type: { type: int } }
          - { column: players.kind, go_type: zarsiztavla/db/account.Kind }
          - { column: "*notices.kind", go_type: zarsiztavla/db/model.NoticeKind }
          - { column: "*notices.id", go_type: zarsiztavla/db/model.NoticeID }
          - { column: "*.notice_id", go_type: zarsiztavla/db/model.NoticeID }
          - { column: "*challenges.id", go_type: zarsiztavla/db/model.ChallengeID }
          - { column: "*challenges.status", go_type: zarsiztavla/db/model.ChallengeStatus }
          - { column: "*.days", go_type: zarsiztavla/engine/game.Days }
          - { column: "*.rated", go_type: { type: bool } }
          - { column: "*.listed", go_type: { type: bool } }
          - { column: "*.passing", go_type: { type: bool } }
          - { column: "*.gain", go_type: { type: int } }
          - { column: "*.rating_after", go_type: { type: int } }
          - { column: "*.tries", go_type: { type: int } }
          - { column: "*.vacation_*", go_type: { type: int } }
          - { column: imports.id, go_type: zarsiztavla/engine/game.ID }
          - { column: explanations.review_id, go_type: zarsiztavla/engine/game.ID }
          - { column: reviews.id, go_type: zarsiztavla/engine/game.ID }
          - { column: imports.result, go_type: zarsiztavla/engine/record.Result }
          - { column: reviews.wanted, go_type: { type: bool } }
          - { column: "*.points", go_type: zarsiztavla/engine/game.Points }
          - { column: games.series_id, go_type: zarsiztavla/engine/game.ID }
          - { column: games.last_off, go_type: { type: int } }
          - { column: games.games_before, go_type: { type: int } }
          - { column: "*.*_score", go_type: { type: int } }
          - { column: games.ousted, go_type: { type: bool } }
          - { column: games.conceded, go_type: { type: bool } }
          - { column: seats.continued, go_type: { type: bool } }
          - { column: turns.automatic, go_type: { type: bool } }
          - { column: "*.level", go_type: zarsiztavla/engine/game.Level }
          - { column: games.origin, go_type: zarsiztavla/engine/game.Origin }
          - { column: "*.public", go_type: { type: bool } }
          - { column: "*.base", go_type: { type: int } }
          - { column: "*.increment", go_type: { type: int } }
          - { column: games.help, go_type: zarsiztavla/engine/game.Help }
          - { column: games.unchecked, go_type: { type: bool } }
          - { column: games.turned, go_type: { type: int } }
          - { column: games.bleak, go_type: { type: int } }
          - { column: games.bad_news, go_type: zarsiztavla/engine/game.BadNews }
          - { column: games.by_habit, go_type: { type: int } }
          - { column: games.farthest, go_type: { type: int } }
          - { column: "*.*_run", go_type: { type: int } }
          - { column: seats.live, go_type: { type: bool } }
          - { column: seats.later_rev, go_type: { type: int } }
          - { column: clubs.id, go_type: zarsiztavla/db/model.ClubID }
          - { column: "*.club_id", go_type: zarsiztavla/db/model.ClubID }
          - { column: "*tournaments.id", go_type: zarsiztavla/db/model.TournamentID }
          - { column: "*.tournament_id", go_type: zarsiztavla/db/model.TournamentID }
          - { column: memberships.role, go_type: zarsiztavla/db/model.ClubRole }
          - { column: "*.stage", go_type: zarsiztavla/db/model.TournamentStage }
          - { column: entrants.entry, go_type: zarsiztavla/db/model.EntryStatus }
          - { column: announcements.id, go_type: zarsiztavla/db/model.AnnouncementID }
          - { column: "*.organiser_id", go_type: zarsiztavla/db/account.ID }
          - { column: "*.event_id", go_type: zarsiztavla/engine/game.CompetitionID }
          - { column: "*.format", go_type: zarsiztavla/engine/tournament.Format }
          - { column: "*.*seed", go_type: zarsiztavla/engine/tournament.Seed }
          - { column: pairings.result, go_type: zarsiztavla/engine/tournament.Result }
          - { column: "*.round", go_type: { type: int } }
          - { column: "*.board", go_type: { type: int } }
          - { column: "*.draws", go_type: { type: int } }
          - { column: "*.place", go_type: { type: int } }
          - { column: "*.at_once", go_type: { type: int } }
          - { column: "*.swiss_rounds", go_type: { type: int } }
          - { column: "*.twice", go_type: { type: bool } }
          - { column: "*.closed", go_type: { type: bool } }
          - { column: "*.forfeit", go_type: { type: bool } }
          - { column: "*.bots", go_type: { type: bool } }
          - { column: "*.at_odds", go_type: { type: bool } }
          - { column: "*.private", go_type: { type: bool } }
          - { column: "*.late", go_type: { type: bool } }
          - { column: "*.third_place", go_type: { type: bool } }
          - { column: "*tournaments.paused", go_type: { type: bool } }
          - { column: "*tournaments.m*_rating", go_type: { type: int } }
          - { column: "*tournaments.lapses", go_type: { type: int } }
          - { column: "*tournaments.repeats", go_type: zarsiztavla/db/model.Repeat }
          - { column: "*tournaments.zone", go_type: zarsiztavla/db/model.Zone }
          - { column: "*.sequel_id", go_type: zarsiztavla/db/model.TournamentID }
          - { column: entrants.left_out, go_type: { type: bool } }
          - { column: entrants.latecomer, go_type: { type: bool } }
          - { column: pairings.replayed, go_type: { type: bool } }
          - { column: "*.early_scoring", go_type: { type: bool } }
          - { column: entrants.annulled, go_type: { type: bool } }
          - { column: "*.won", go_type: { type: bool } }
          - { column: "*.idle", go_type: { type: bool } }
          - { column: players.admin, go_type: { type: bool } }
          - { column: players.moderator, go_type: { type: bool } }
          - { column: "*.bot", go_type: { type: bool } }
          - { column: players.suspended, go_type: { type: bool } }
          - { column: "*.*ranked", go_type: { type: bool } }
          - { column: players.shown_act, go_type: zarsiztavla/db/model.ModActionID }
          - { column: former_names.name_key, go_type: zarsiztavla/db/account.Key }
          - { column: reports.id, go_type: zarsiztavla/db/model.ReportID }
          - { column: acts.report_id, go_type: zarsiztavla/db/model.ReportID }
          - { column: reports.reporter_id, go_type: zarsiztavla/db/account.ID }
          - { column: reports.about, go_type: zarsiztavla/db/model.ReportSubject }
          - { column: reports.cause, go_type: zarsiztavla/db/model.ReportCause }
          - { column: acts.id, go_type: zarsiztavla/db/model.ModActionID }
          - { column: acts.deed, go_type: zarsiztavla/db/model.ModActionKind }
          - { column: acts.amount, go_type: { type: int } }
          - { column: acts.moderator_name, go_type: zarsiztavla/db/account.Name }
          - { column: tokens.id, go_type: zarsiztavla/db/account.TokenID }
          - { column: "*.uncounted", go_type: zarsiztavla/engine/game.Uncounted }
          - { column: "*.*streak", go_type: { type: int } }
          - { column: continuations.wins, go_type: { type: int } }
          - { column: continuations.losses, go_type: { type: int } }
