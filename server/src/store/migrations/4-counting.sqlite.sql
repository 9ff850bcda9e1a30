CREATE TRIGGER count_in AFTER INSERT ON world_runs BEGIN
    INSERT INTO world_bands VALUES (NEW.deal, NEW.band, 1)
        ON CONFLICT (deal, band) DO UPDATE SET runs = world_bands.runs + 1;
    INSERT INTO world_merits VALUES (NEW.deal, NEW.band, NEW.merit, 1)
        ON CONFLICT (deal, band, merit) DO UPDATE SET runs = world_merits.runs + 1;
END;

CREATE TRIGGER count_out AFTER DELETE ON world_runs BEGIN
    UPDATE world_bands SET runs = runs - 1 WHERE deal = OLD.deal AND band = OLD.band;
    DELETE FROM world_bands WHERE deal = OLD.deal AND band = OLD.band AND runs = 0;
    UPDATE world_merits SET runs = runs - 1 WHERE deal = OLD.deal AND band = OLD.band AND merit = OLD.merit;
    DELETE FROM world_merits WHERE deal = OLD.deal AND band = OLD.band AND merit = OLD.merit AND runs = 0;
END;

CREATE TRIGGER count_again AFTER UPDATE OF merit ON world_runs BEGIN
    UPDATE world_bands SET runs = runs - 1 WHERE deal = OLD.deal AND band = OLD.band;
    DELETE FROM world_bands WHERE deal = OLD.deal AND band = OLD.band AND runs = 0;
    UPDATE world_merits SET runs = runs - 1 WHERE deal = OLD.deal AND band = OLD.band AND merit = OLD.merit;
    DELETE FROM world_merits WHERE deal = OLD.deal AND band = OLD.band AND merit = OLD.merit AND runs = 0;
    INSERT INTO world_bands VALUES (NEW.deal, NEW.band, 1)
        ON CONFLICT (deal, band) DO UPDATE SET runs = world_bands.runs + 1;
    INSERT INTO world_merits VALUES (NEW.deal, NEW.band, NEW.merit, 1)
        ON CONFLICT (deal, band, merit) DO UPDATE SET runs = world_merits.runs + 1;
END;
