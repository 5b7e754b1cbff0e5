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
        overrides:
          - { column: players.id, go_type: zarsiztavla/db/account.ID }
          - { column: "*.player_id", go_type: zarsiztavla/db/account.ID }
          - { column: "*.challenger_id", go_type: zarsiztavla/db/account.ID }
          - { column: "*.accepter_id", go_type: zarsiztavla/db/account.ID }
          - { column: "*.other_id", go_type: zarsiztavla/db/account.ID }
          - { column: "*.name", go_type: zarsiztavla/db/account.Name }
          - { column: "*.challenger_name", go_type: zarsiztavla/db/account.Name }
          - { column: "*.accepter_name", go_type: zarsiztavla/db/account.Name }
          - { column: players.name_key, go_type: zarsiztavla/db/account.Key }
          - { column: players.password_hash, go_type: zarsiztavla/db/account.PasswordHash }
          - { column: players.recovery_hash, go_type: zarsiztavla/db/account.RecoveryHash }
          - { column: "*.rules", go_type: zarsiztavla/engine/match.Ruleset }
          - { column: "*.reason", go_type: zarsiztavla/engine/match.Reason }
          - { column: "*.standing", go_type: zarsiztavla/engine/match.Standing }
          - { column: "*.seat", go_type: zarsiztavla/engine/match.Seat }
          - { column: "*.first_seat", go_type: zarsiztavla/engine/match.Seat }
          - { column: "*.winner_seat", go_type: zarsiztavla/engine/match.Seat }
          - { column: "*games.public_id", go_type: zarsiztavla/engine/match.ID }
          - { column: "*.rev", go_type: { type: int } }
          - { column: "*.ply", go_type: { type: int } }
          - { column: notices.unread, go_type: { type: bool } }
          - { column: "*.repeated", go_type: { type: bool } }
          - { column: "*.*draw_open", go_type: { type: bool } }
          - { column: "*.*next_draw", go_type: { type: int } }
          - { column: players.kind, go_type: zarsiztavla/db/account.Kind }
