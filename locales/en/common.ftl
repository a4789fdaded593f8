### Units of time

duration-years = { $amount ->
    [one] { $amount } year
   *[other] { $amount } years
}
duration-days = { $amount ->
    [one] { $amount } day
   *[other] { $amount } days
}
duration-hours = { $amount ->
    [one] { $amount } hour
   *[other] { $amount } hours
}
duration-minutes = { $amount ->
    [one] { $amount } minute
   *[other] { $amount } minutes
}
duration-seconds = { $amount ->
    [one] { $amount } second
   *[other] { $amount } seconds
}

