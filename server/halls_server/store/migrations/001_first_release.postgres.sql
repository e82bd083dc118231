-- A run's inputs are found by the run: see postgres/input_log.py.
ALTER TABLE inputs DROP CONSTRAINT inputs_pkey, ADD PRIMARY KEY (run_id, id);
