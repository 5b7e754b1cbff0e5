# tavla-litestream.service runs this, to copy the site's database to the bucket that /etc/litestream.yml names.
set -e
umask 077
cd /var/lib/tavla
case $(litestream version) in
  *0.[34].* | *0.5.0) echo "This needs Litestream 0.5.1 or later." >&2; exit 1
esac
# Before a file is first copied, make sure that the bucket does not hold another site.
if [ ! -d .tavla.db-litestream ]; then
  [ -e fetched.db ] || litestream restore -if-replica-exists -o fetched.db /var/lib/tavla/tavla.db
  [ ! -e fetched.db ] || tavla check --db tavla.db --same-site fetched.db
  rm -f fetched.db
fi
exec litestream replicate
