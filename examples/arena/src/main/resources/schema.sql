create table if not exists score (
    id uuid primary key,
    room varchar(100) not null,
    name varchar(100) not null,
    points int not null
);
create index if not exists best on score (points desc);
