-- A best only rises, so two of these lock their rows in the same order. An insert has no OLD, which then matches nothing.
CREATE FUNCTION count_run() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    UPDATE world_bands SET runs = runs - 1 WHERE deal = OLD.deal AND band = OLD.band;
    DELETE FROM world_bands WHERE deal = OLD.deal AND band = OLD.band AND runs = 0;
    UPDATE world_merits SET runs = runs - 1 WHERE deal = OLD.deal AND band = OLD.band AND merit = OLD.merit;
    DELETE FROM world_merits WHERE deal = OLD.deal AND band = OLD.band AND merit = OLD.merit AND runs = 0;
    IF TG_OP = 'DELETE' THEN RETURN NULL; END IF;
    INSERT INTO world_bands VALUES (NEW.deal, NEW.band, 1)
        ON CONFLICT (deal, band) DO UPDATE SET runs = world_bands.runs + 1;
    INSERT INTO world_merits VALUES (NEW.deal, NEW.band, NEW.merit, 1)
        ON CONFLICT (deal, band, merit) DO UPDATE SET runs = world_merits.runs + 1;
    RETURN NULL;
END $$;

CREATE TRIGGER count_run AFTER INSERT OR DELETE OR UPDATE OF merit ON world_runs FOR EACH ROW EXECUTE FUNCTION count_run();
