# Model-written, as a bot's author would write them.
examples:
- act: last_backup(db="orders-prod"; size="12 GB")
  text: The latest backup of orders-prod takes up 12 GB.
- act: last_backup(db="billing"; mode="FULL"; table_count=64)
  text: The latest backup of billing is a full dump and covers 64 tables.
- act: last_backup(db="audit-log"; table_count=1; encrypted=true)
  text: The latest backup of audit-log covers 1 table and is encrypted at rest.
- act: last_backup(db="analytics"; region="Frankfurt"; retention_days=90)
  text: The latest backup of analytics is stored in Frankfurt. We'll keep it for 90 days.
- act: last_backup(db="staging"; encrypted=false)
  text: The latest backup of staging isn't encrypted.
- act: last_backup(db="inventory"; mode="INCR"; size="340 MB"; restore_tested=true)
  text: The latest backup of inventory is an incremental snapshot. It takes up 340 MB and has passed a restore test.
- act: last_backup(db="crm-replica"; encrypted=true; restore_tested=false)
  text: The latest backup of crm-replica is encrypted at rest, but it hasn't been through a restore test.
- act: last_backup(db="sandbox"; retention_days=1)
  text: We'll keep the latest backup of sandbox for 1 day.
- act: last_backup(db="payroll"; mode="FULL"; size="3.8 GB"; region="Dublin"; encrypted=true; retention_days=365)
  text: The latest backup of payroll is a full dump that takes up 3.8 GB. It's stored in Dublin and encrypted at rest. We'll keep it for 365 days.
- act: last_backup(db="catalog"; table_count=23; restore_tested=true; encrypted=false)
  text: The latest backup of catalog covers 23 tables. It has passed a restore test but isn't encrypted.
- act: last_backup(db="telemetry"; mode="INCR"; region="Oregon"; restore_tested=false)
  text: The latest backup of telemetry is an incremental snapshot stored in Oregon. It hasn't been through a restore test.
- act: last_backup(db="feature-flags"; table_count=1; size="6 MB"; retention_days=7)
  text: The latest backup of feature-flags covers 1 table and takes up 6 MB. We'll keep it for 7 days.
- act: confirm_backup(db="billing"; region="Dublin")
  text: Should I back up billing and store it in Dublin?
- act: confirm_backup(db="staging"; mode="INCR"; retention_days=1)
  text: Should I back up staging as an incremental snapshot and keep it for 1 day?
- act: confirm_backup(db="orders-prod"; mode="FULL"; region="Frankfurt"; retention_days=14)
  text: Should I back up orders-prod as a full dump, store it in Frankfurt, and keep it for 14 days?
- act: backup_done(db="catalog"; size="920 MB")
  text: Done, I've backed up catalog. The archive takes up 920 MB.
- act: backup_done(db="analytics"; table_count=112; region="Oregon")
  text: Done, I've backed up analytics. The archive covers 112 tables and is stored in Oregon.
- act: backup_done(db="audit-log"; table_count=1; size="27 GB")
  text: Done, I've backed up audit-log. The archive covers 1 table and takes up 27 GB.
- act: request(db)
  text: Which database are we talking about?
- act: request(mode)
  text: Do you want a full dump or an incremental snapshot?
- act: request(retention_days)
  text: How many days should I keep it for?
- act: request(region)
  text: Which region should it go to?
