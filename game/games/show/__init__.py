"""Tonight's show: a spot for each guest, a Super Match for all, and a Grand Final."""
