-- Stored JSON takes the names and the shapes that the code has.

UPDATE tables SET state = replace(state, '"matter":', '"proposal":');

UPDATE memos SET name = 'task', value = json_object(iif(value ->> 0, 'puzzle', 'exercise'), value ->> 1)
    WHERE name = 'attention' AND json_valid(value);
UPDATE memos SET name = replace(name, 'problem', 'own-puzzle'), value = replace(value, '"riddle":', '"puzzle":')
    WHERE name LIKE 'problem%';

-- A download holds its file's size. Of a small file it is only known that it was small.
UPDATE jobs SET payload = json_object('import', CASE
    WHEN payload -> 'paste' NOT NULL THEN json(payload)
    ELSE json_object('download', json_object(
        'file', coalesce(payload ->> 'download', payload ->> 'small_download'),
        'bytes', payload -> 'small_download' NOT NULL
    ))
END) WHERE CASE WHEN json_valid(payload)
    THEN coalesce(payload -> 'paste', payload -> 'download', payload -> 'small_download') NOT NULL END;

UPDATE inbox SET payload = replace(payload, '"what":"added_or_moved"', '"what":"added_or_migrated"');
