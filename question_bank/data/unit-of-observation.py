from quizgen.engine import Count, Draft, Givens, Random, Whole


def draw(r: Random) -> Givens:
    groups = r.integer(40, 95)
    return {
        "averaged": r.chance(),
        "groups": groups,
        "members": groups * r.integer(18, 35) + r.integer(1, 30),
        "controls": r.integer(2, 5),
        "new_groups": r.integer(8, 20),
        "new_members": r.integer(200, 450, step=10),
    }


def solve(
    q: Draft,
    averaged: bool,
    groups: Whole,
    members: Whole,
    controls: Whole,
    new_groups: Count,
    new_members: Count,
) -> None:
    q.require(controls >= 2, "controls must be at least 2")
    q.require(groups > controls + 4, "groups must exceed controls + 4, or too few observations are left")
    q.require(members > groups, "members must exceed groups")
    variables = controls + 2
    q.require(new_members >= new_groups, "new_members must be at least new_groups")
    group, member = (q.story.group, q.story.groups, groups), (q.story.member, q.story.members, members)
    (unit, units, n), (other, others, other_n) = (group, member) if averaged else (member, group)
    added, other_added = (new_groups, new_members) if averaged else (new_members, new_groups)
    q.ask(
        "size",
        n + added,
        places=0,
        other_unit=other_n + other_added,
        other_unit_added=n + other_added,
        both_units=n + added + other_n + other_added,
        values_counted=(n + added) * (variables + 2),
        degrees_of_freedom=n + added - (variables + 2),
        variables_counted=variables + 2,
        new_left_out=n,
    )
    mean = "average " if averaged else ""
    q.show(unit=unit, units=units, n=n, other=other, others=others)
    q.show(variables=variables, y=mean + q.story.y, x=mean + q.story.x)
